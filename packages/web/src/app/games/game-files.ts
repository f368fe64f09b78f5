// Saves, GCGs and backups. A backup is a zip of ordinary saves, so the command opens what it holds.
import { decodeText } from '@tilerack/lexicon';
import { FILE_LIMITS, formatSave, parseGcg, parseSave, type SavedGame } from '@tilerack/notation';
import { unzipSync, zipSync } from 'fflate';
import type { StoredGame } from '../storage/database.js';
import { addGame, listGames, unsavedGames } from '../storage/games.js';
import { checkSize, download, fileNameOf } from '../storage/transfer.js';
import { games as text } from '../text/en/games.js';
import { explain } from '../text/explain.js';
import type { Report } from '../ui/file-work.js';

/** The most that a backup may hold, packed or unpacked. */
const BACKUP_BYTES = 200_000_000;
const MOST_PROBLEMS = 5;

/** Downloads these games as one zip. */
export function backUp(games: readonly StoredGame[]): void {
  const files = games.map(({ id, summary, text: save }) => [
    `${fileNameOf(
      summary.players.map(({ name }) => name),
      summary.saved,
    )}-${id}.json`,
    new TextEncoder().encode(save),
  ]);
  const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  download(`${fileNameOf(['tilerack'])}.zip`, zip);
}

function unpack(zip: Uint8Array): [name: string, bytes: Uint8Array][] {
  let total = 0;
  let files;
  try {
    files = unzipSync(zip, {
      filter: ({ name, originalSize }) =>
        /(^|\/)[^./][^/]*\.(json|gcg)$/i.test(name) && (total += originalSize) <= BACKUP_BYTES,
    });
  } catch (cause) {
    throw new Error(text.badZip, { cause });
  }
  checkSize(total, BACKUP_BYTES);
  if (Object.keys(files).length === 0) throw new Error(text.emptyZip);
  return Object.entries(files);
}

/** A save is JSON, so the content tells the two apart whatever the file is called. */
export function readGame(bytes: Uint8Array): { save: SavedGame; problems: string[] } {
  checkSize(bytes.length, FILE_LIMITS.save);
  const content = decodeText(bytes);
  if (content.trimStart().startsWith('{')) return { save: parseSave(content), problems: [] };
  const { game, problems, stoppedAt } = parseGcg(content);
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ line, message }) => text.problem(line, message));
  return {
    save: { game },
    problems: stoppedAt === undefined ? lines : [...lines, text.stoppedAt(stoppedAt)],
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

/** Adds the games in a file. One that is here already is skipped, and none is ever replaced. */
export async function importGames(file: File): Promise<Report[]> {
  const isZip = (await file.slice(0, 4).text()) === 'PK\x03\x04' || /\.zip$/i.test(file.name);
  checkSize(file.size, isZip ? BACKUP_BYTES : FILE_LIMITS.save);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const here = new Set((await listGames()).map((game) => identityOf(game.text)));
  const reports: Report[] = [];
  let [added, known, isKept] = [0, 0, true];
  for (const [name, content] of isZip ? unpack(bytes) : [[file.name, bytes] as const]) {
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
  if (added + known > 0) reports.unshift({ text: text.added(file.name, added, known) });
  return isKept ? reports : [...reports, { text: text.notKept, isProblem: true }];
}
