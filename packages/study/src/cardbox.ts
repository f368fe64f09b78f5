import { type Card, type Grade, GRADES, idOf, type NewCard } from './card.js';
import { CardboxError } from './cardbox-error.js';
import { formatCard, formatHeading, formatLimit } from './cardbox-text.js';
import { type Limit, parseCard, parseLines } from './cardbox-text.js';
import { studyDay } from './schedule.js';
import { cardOf, firstGraded, formatGrade, formatSources, formatTakenBack } from './stored-card.js';
import { historyOf, isInBox, joinCards, lastTouched, NO_SOURCES } from './stored-card.js';
import { type StoredCard, withGrades } from './stored-card.js';

const USUAL_LIMIT: Limit = { cards: 20, set: 0 };
const HIGHEST_LIMIT = 1_000_000;
/** A stored box is worth writing afresh once it has this many lines that later ones replace. */
const MOST_SPARE_LINES = 1000;

/**
 * What a day asks of one language's cards. A day begins at 4 in the morning, by the local clock.
 *
 * @category The cardbox
 */
export interface DayPlan {
  /** How many cards there are. */
  readonly cards: number;
  /** How many have never had a grade. */
  readonly unseen: number;
  /** The ids of those due by the end of the day, the longest overdue first. */
  readonly due: string[];
  /** The ids of the new cards that the daily limit still allows: those from games first. */
  readonly fresh: string[];
  /** When the first card after today's is due, if there is one. */
  readonly nextDue: number | null;
}

const hasGame = ({ sources }: StoredCard): number => Number(sources !== NO_SOURCES);
const byId = (a: StoredCard, b: StoredCard): number => (a.id < b.id ? -1 : 1);

/**
 * Cards and their histories, scheduled by FSRS. It reads no clock and no file: times are passed in,
 * as milliseconds since 1970, and it is stored as text.
 *
 * @category The cardbox
 * @example
 * ```ts
 * const cat = { language: 'en', kind: 'anagram', letters: 'ACT', answers: ['CAT'], sources: [] };
 * const now = Date.now();
 * const cardbox = new Cardbox();
 * let stored = cardbox.format();
 * cardbox.add([cat], now); // => 1
 * cardbox.grade(cat, 'good', now);
 * stored += cardbox.takeChanges();
 * Cardbox.parse(stored).cards()[0].history; // => [{ at: now, grade: 'good' }]
 * ```
 */
export class Cardbox {
  readonly #cards = new Map<string, StoredCard>();
  readonly #changed = new Set<string>();
  #limit = USUAL_LIMIT;
  #hasLimitChanged = false;
  #spareLines = 0;

  /**
   * Reads what {@link Cardbox.format} wrote, with any changes appended to it, in any order.
   *
   * @throws {@link CardboxError} if it is damaged, from a later version, or no cardbox.
   */
  static parse(text: string): Cardbox {
    const { cards, limits } = parseLines(text);
    const box = new Cardbox();
    for (const card of cards) box.#cards.set(card.id, box.#joined(card));
    for (const limit of limits) box.#joinLimit(limit);
    box.#hasLimitChanged = false;
    box.#spareLines = cards.length - box.#cards.size;
    return box;
  }

  /** The whole box as text, to store or to export. Equal boxes give equal text. */
  format(): string {
    const lines = [...this.#cards.values()].sort(byId).map(formatCard);
    return formatHeading(lines.length + 1) + formatLimit(this.#limit) + lines.join('');
  }

  /** The lines to append to the stored text, for what has changed since the last call. */
  takeChanges(): string {
    const lines = Array.from(this.#changed, (id) => formatCard(this.#cards.get(id)!));
    if (this.#hasLimitChanged) lines.push(formatLimit(this.#limit));
    this.#changed.clear();
    this.#hasLimitChanged = false;
    return lines.join('');
  }

  /** Whether the text that it was read from has had so much appended that it should be replaced. */
  get needsRewriting(): boolean {
    return this.#spareLines > MOST_SPARE_LINES;
  }

  /** How many new cards a day brings, in each language. It is 20 until it is set. */
  get newPerDay(): number {
    return this.#limit.cards;
  }

  /**
   * Sets {@link Cardbox.newPerDay}.
   *
   * @throws {@link CardboxError} unless it is a whole number from 0 to 1,000,000.
   */
  setNewPerDay(cards: number, now: number): void {
    if (!Number.isInteger(cards) || cards < 0 || cards > HIGHEST_LIMIT) {
      throw new CardboxError('bad-argument', 'The limit is a whole number from 0 to 1,000,000.');
    }
    this.#joinLimit({ cards, set: after(this.#limit.set, now) });
  }

  /** Every card, or those of one language. */
  cards(language?: string): Card[] {
    return this.#inBox(language).map(cardOf);
  }

  /** A card by its id, which is its language, kind and letters with spaces between. */
  get(id: string): Card | undefined {
    const card = this.#cards.get(id);
    return card && isInBox(card) ? cardOf(card) : undefined;
  }

  /**
   * Puts cards in, to be learnt in that order. One that is there already only gains their sources,
   * and one that was removed comes back with its history.
   *
   * @returns How many were not there.
   * @throws {@link CardboxError} if one could not be stored and read back.
   */
  add(cards: readonly NewCard[], now: number): number {
    let count = 0;
    cards.forEach((card, place) => {
      const id = idOf(card);
      const old = this.#cards.get(id);
      const sources = formatSources(card.sources);
      if (old && isInBox(old)) return void this.#put({ ...old, sources });
      const added = after(old?.removed ?? 0, now);
      const blank = { id, removed: 0, due: 0, grades: '', checked: added };
      this.#put({
        ...(old ?? { ...blank, answers: card.answers.join(' ') }),
        added,
        place,
        sources,
      });
      count++;
    });
    return count;
  }

  /** Takes cards out, and says how many of them were there. */
  remove(cards: readonly NewCard[], now: number): number {
    return cards.filter((card) => {
      const old = this.#cards.get(idOf(card));
      return old && isInBox(old) && this.#put({ ...old, removed: after(old.added, now) });
    }).length;
  }

  /**
   * Grades a card, keeps its `answers` as the ones last seen, and gives it with its new due time.
   *
   * @throws {@link CardboxError} if there is no such card or grade.
   */
  grade(card: NewCard, grade: Grade, now: number): Card {
    const old = this.#find(card);
    if (!GRADES.includes(grade)) {
      throw new CardboxError('bad-argument', `A grade is one of ${GRADES.join(', ')}.`);
    }
    const at = after(lastTouched(old), now);
    const answers = card.answers.join(' ');
    const checked = answers === old.answers ? old.checked : after(old.checked, now);
    this.#put({ ...withGrades(old, formatGrade({ at, grade })), answers, checked });
    return cardOf(this.#find(card));
  }

  /**
   * Takes back a card's last grade, or else the last grade of all. No merge brings it back.
   *
   * @returns The card as it then is, or nothing if there was no grade.
   */
  takeBack(card?: NewCard): Card | undefined {
    const old = card ? this.#find(card) : this.#lastGraded();
    const last = old && historyOf(old.grades).at(-1);
    if (!old || !last) return undefined;
    this.#put(withGrades(old, formatTakenBack(last)));
    return cardOf(this.#cards.get(old.id)!);
  }

  /**
   * Takes in all that another box knows. Twice changes nothing, and either order gives the same.
   *
   * @returns How many cards came or changed.
   */
  merge(other: Cardbox): number {
    this.#joinLimit(other.#limit);
    return [...other.#cards.values()].filter((card) => this.#put(card)).length;
  }

  /** What is left to study today in a language. */
  plan(language: string, now: number): DayPlan {
    const { start, end } = studyDay(now);
    const cards = this.#inBox(language);
    const due: StoredCard[] = [];
    const unseen: StoredCard[] = [];
    let [allowed, nextDue] = [this.newPerDay, Infinity];
    for (const card of cards) {
      if (card.due === 0) unseen.push(card);
      else if (card.due < end) due.push(card);
      else nextDue = Math.min(nextDue, card.due);
      if (card.due >= start && firstGraded(card) >= start) allowed--;
    }
    due.sort((a, b) => a.due - b.due || byId(a, b));
    unseen.sort(
      (a, b) => hasGame(b) - hasGame(a) || a.added - b.added || a.place - b.place || byId(a, b),
    );
    return {
      cards: cards.length,
      unseen: unseen.length,
      due: due.map(({ id }) => id),
      fresh: unseen.slice(0, Math.max(0, allowed)).map(({ id }) => id),
      nextDue: nextDue < Infinity ? nextDue : null,
    };
  }

  #inBox(language?: string): StoredCard[] {
    const prefix = language === undefined ? '' : `${language} `;
    return [...this.#cards.values()].filter((card) => isInBox(card) && card.id.startsWith(prefix));
  }

  #find(card: NewCard): StoredCard {
    const found = this.#cards.get(idOf(card));
    if (found) return found;
    throw new CardboxError('bad-argument', `The cardbox has no card ${idOf(card)}.`);
  }

  #lastGraded(): StoredCard | undefined {
    let last: { card?: StoredCard; at: number } = { at: 0 };
    for (const card of this.#inBox()) {
      const at = lastTouched(card) > last.at ? (historyOf(card.grades).at(-1)?.at ?? 0) : 0;
      if (at > last.at) last = { card, at };
    }
    return last.card;
  }

  #joined(card: StoredCard): StoredCard {
    const old = this.#cards.get(card.id);
    return old ? joinCards(old, card) : card;
  }

  /** Joins a card with the one that is there, and says whether that changed anything. */
  #put(card: StoredCard): boolean {
    const old = this.#cards.get(card.id);
    const joined = this.#joined(card);
    const line = formatCard(joined);
    if (old && formatCard(old) === line) return false;
    if (!parseCard(line.slice(0, -1))) {
      throw new CardboxError('bad-argument', `${JSON.stringify(card.id)} cannot be stored.`);
    }
    this.#cards.set(card.id, joined);
    this.#changed.add(card.id);
    return true;
  }

  #joinLimit(limit: Limit): void {
    if ((limit.set - this.#limit.set || limit.cards - this.#limit.cards) <= 0) return;
    this.#limit = limit;
    this.#hasLimitChanged = true;
  }
}

/** Now, unless the clock has been put back: a change must come after the one that it replaces. */
function after(earlier: number, now: number): number {
  return Math.max(Math.floor(now), earlier + 1);
}
