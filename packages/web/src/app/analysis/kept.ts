// Analyses on this device. Each is written at once, so that a reload finds every letter of a note.
import type { Game } from '@tilerack/scrabble-utils';
import { AnalysisTree } from '@tilerack/session';
import type { TableScores } from '../games/game-files.js';
import { readLocal, writeLocal } from '../storage/local.js';
import { analysis as text } from '../text/en/analysis.js';

/** An analysis as it is stored. */
export interface KeptAnalysis {
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  /** The faults of the record that it was made from. */
  readonly problems: readonly string[];
  /** That record's wrong scores, which may be let stand. */
  readonly tableScores?: TableScores | undefined;
  /** When it was last changed, in ISO 8601. */
  readonly saved: string;
  /** What `AnalysisTree.format` gives. */
  readonly tree: string;
}

/** Before an analysis's id, it names that analysis's game to the review. */
export const ANALYSED = 'analysis-';

type Faults = Pick<KeptAnalysis, 'problems' | 'tableScores'>;

/** Those that the browser would not store. */
const unsaved = new Map<string, KeptAnalysis>();

/** Whether an analysis will outlast this page. */
export const isKept = (id: string): boolean => !unsaved.has(id);

/** The analysis with this id. */
export function findAnalysis(id: string): KeptAnalysis | undefined {
  const kept = unsaved.get(id) ?? (readLocal(`analysis.${id}`) as KeptAnalysis | undefined);
  return kept?.version === 1 ? kept : undefined;
}

function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap(
      (key) => /^tilerack\.analysis\.(\w+)$/.exec(key)?.[1] ?? [],
    );
  } catch {
    return [];
  }
}

/** Every analysis, the latest first. */
export function listAnalyses(): KeptAnalysis[] {
  return [...new Set([...storedIds(), ...unsaved.keys()])]
    .flatMap((id) => findAnalysis(id) ?? [])
    .sort((a, b) => (a.saved < b.saved ? 1 : -1));
}

/** Stores an analysis as it now stands. */
export function keepAnalysis(
  { id, name, problems, tableScores }: Pick<KeptAnalysis, 'id' | 'name'> & Faults,
  tree: AnalysisTree,
): void {
  const saved = new Date().toISOString();
  const kept: KeptAnalysis = {
    version: 1,
    id,
    name,
    problems,
    tableScores,
    saved,
    tree: tree.format(),
  };
  if (writeLocal(`analysis.${id}`, kept)) unsaved.delete(id);
  else unsaved.set(id, kept);
}

/** Deletes an analysis. */
export function forgetAnalysis(id: string): void {
  unsaved.delete(id);
  writeLocal(`analysis.${id}`, undefined);
}

function idOf(tree: string): string {
  // FNV-1a, since plain HTTP has no `crypto.subtle`.
  return new TextEncoder()
    .encode(tree)
    .reduce(
      (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
      0xcbf29ce484222325n,
    )
    .toString(36);
}

/** The id of a game's analysis: the one begun earlier, with its notes, or else a new one. */
export function analysisOf(game: Game, name = '', faults: Faults = { problems: [] }): string {
  // Read back, its fields are in one order, whether it came from a GCG, a save or a backup.
  const tree = AnalysisTree.parse(new AnalysisTree(game).format());
  const id = idOf(tree.format());
  const earlier = findAnalysis(id);
  if (!earlier) keepAnalysis({ id, name: name || text.lonePosition, ...faults }, tree);
  // Records that differ only in their wrong scores are one game.
  else if (faults.tableScores)
    keepAnalysis({ ...earlier, ...faults }, AnalysisTree.parse(earlier.tree));
  return id;
}

/**
 * Takes in an analysis from a backup, and says whether it was new. Where other work on that game is
 * here, both are kept.
 */
export function restoreAnalysis(stored: string): boolean {
  const kept = Object(JSON.parse(stored)) as KeptAnalysis;
  const tree = AnalysisTree.parse(kept.tree);
  const [work, untouched] = [tree.format(), new AnalysisTree(tree.game).format()];
  const here = findAnalysis(idOf(untouched))?.tree ?? untouched;
  const id = idOf(here === untouched ? untouched : work);
  if (listAnalyses().some((each) => [work, kept.tree].includes(each.tree))) return false;
  if (here !== untouched && findAnalysis(id)) return false;
  const problems = [kept.problems ?? []].flat().map(String);
  const { scores, problems: others } = kept.tableScores ?? {};
  const isSound = Array.isArray(scores) && scores.every(Array.isArray) && Array.isArray(others);
  const tableScores = isSound ? kept.tableScores : undefined;
  keepAnalysis({ id, name: String(kept.name), problems, tableScores }, tree);
  if (!isKept(id)) throw new Error(text.notKept);
  return true;
}
