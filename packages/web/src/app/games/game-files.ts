// Saves and GCGs, on their way in.
import { decodeText } from '@tilerack/lexicon';
import {
  FILE_LIMITS,
  formatSave,
  type GcgRecord,
  parseGcg,
  parseSave,
  type SavedGame,
} from '@tilerack/notation';
import { isTurn } from '@tilerack/scrabble-utils';
import { addGame, listGames, unsavedGames } from '../storage/games.js';
import { checkSize } from '../storage/transfer.js';
import { games as text } from '../text/en/games.js';
import { explain } from '../text/explain.js';
import type { Report } from '../ui/file-work.js';

const MOST_PROBLEMS = 5;

/** The other reading of a record with wrong scores: that the table agreed them. */
export interface TableScores {
  /** Each with its turn, counted from 0. */
  readonly scores: readonly (readonly [turn: number, score: number])[];
  /** The faults that remain. */
  readonly problems: readonly string[];
}

interface ReadGame {
  readonly save: SavedGame;
  readonly problems: string[];
  readonly tableScores?: TableScores | undefined;
}

function describeProblems({ problems, stoppedAt }: GcgRecord): string[] {
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message }) => text.problem(line, message));
  return stoppedAt === undefined ? lines : [...lines, text.stoppedAt(stoppedAt)];
}

function tableScoresOf(content: string, { game, problems }: GcgRecord): TableScores | undefined {
  if (problems.length === 0) return undefined;
  const agreed = parseGcg(content, { rules: game.rules, scores: 'agreed' });
  const checked = game.events.filter(isTurn);
  const scores = agreed.game.events.filter(isTurn).flatMap((event, turn) => {
    const other = checked[turn];
    const isNew = event.type === 'play' && other?.type === 'play' && event.agreed !== other.agreed;
    return isNew ? [[turn, event.agreed ?? event.score] as const] : [];
  });
  return scores.length > 0 ? { scores, problems: describeProblems(agreed) } : undefined;
}

/** A save is JSON, so the content tells the two apart whatever the file is called. */
export function readGame(bytes: Uint8Array): ReadGame {
  checkSize(bytes.length, FILE_LIMITS.save);
  const content = decodeText(bytes);
  if (content.trimStart().startsWith('{')) return { save: parseSave(content), problems: [] };
  const record = parseGcg(content);
  return {
    save: { game: record.game },
    problems: describeProblems(record),
    tableScores: tableScoresOf(content, record),
  };
}

/** The same for two saves that differ only in the order of their fields. */
function identityOf(save: string): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(JSON.parse(save), sorted);
}

/** A file's name, and what it holds. */
export type NamedBytes = readonly [name: string, bytes: Uint8Array];

/** Adds the games that came in a file. One that is here already is skipped, and none is replaced. */
export async function importGames(from: string, games: readonly NamedBytes[]): Promise<Report[]> {
  const here = new Set((await listGames()).map((game) => identityOf(game.text)));
  const reports: Report[] = [];
  let [added, known, isKept] = [0, 0, true];
  for (const [name, content] of games) {
    const complain = (problem: string): unknown =>
      reports.push({ text: `${name}: ${problem}`, isProblem: true });
    try {
      const { save, problems } = readGame(content);
      const saved = identityOf(formatSave(save));
      if (problems.length > 0) complain(problems.join(' '));
      if (here.has(saved)) known++;
      else {
        const id = await addGame(save);
        isKept &&= !unsavedGames.value[id];
        here.add(saved);
        added++;
      }
    } catch (error) {
      complain(explain(error));
    }
  }
  if (added + known > 0) reports.unshift({ text: text.added(from, added, known) });
  return isKept ? reports : [...reports, { text: text.notKept, isProblem: true }];
}
