import { createEmptyCard, fsrs, type Grade as Rating } from 'ts-fsrs';
import { type GradeGiven, GRADES } from './card.js';

export const DAY = 86_400_000;
/** So that an evening which runs past midnight is one day's study. */
const FIRST_HOUR = 4;

// With one step, a card that is known at first sight is not asked again that day. The fuzz spreads
// cards that were learnt together; it is seeded by the history, so every device gets the same.
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'], enable_fuzz: true });

/** When a card with this history is due, or 0 if it has none. No time zone has any part in it. */
export function dueAfter(history: readonly GradeGiven[]): number {
  if (!history[0]) return 0;
  let card = createEmptyCard(new Date(history[0].at));
  for (const { at, grade } of history) {
    card = scheduler.next(card, new Date(at), (GRADES.indexOf(grade) + 1) as Rating).card;
  }
  return card.due.getTime();
}

/** The day of study that a moment is in, by the local clock. */
export function studyDay(now: number): { start: number; end: number } {
  const date = new Date(now);
  const day = date.getDate() - Number(date.getHours() < FIRST_HOUR);
  const morning = (of: number): number =>
    new Date(date.getFullYear(), date.getMonth(), of, FIRST_HOUR).getTime();
  return { start: morning(day), end: morning(day + 1) };
}
