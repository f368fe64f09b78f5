// A backup is a zip of ordinary saves and an export of the cardbox, which the command opens, and of
// the analyses as they are stored.
import { decodeText } from '@tilerack/lexicon';
import { FILE_LIMITS } from '@tilerack/notation';
import { Cardbox } from '@tilerack/study';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { listAnalyses, restoreAnalysis } from '../analysis/kept.js';
import type { StoredGame } from '../storage/database.js';
import { checkSize, download, fileNameOf } from '../storage/transfer.js';
import { cardboxText, loadCardbox, storeChanges } from '../study/stored-cardbox.js';
import { games as text } from '../text/en/games.js';
import { study } from '../text/en/study.js';
import { explain } from '../text/explain.js';
import type { Report } from '../ui/file-work.js';
import { importGames, type NamedBytes } from './game-files.js';

/** The most that a backup may hold, packed or unpacked. */
const BACKUP_BYTES = 200_000_000;

const GAME = /(^|\/)[^./][^/]*\.(json|gcg)$/i;
const ANALYSIS = /(^|\/)\w+\.analysis$/;
const CARDBOX = /(^|\/)cardbox\.txt$/;

/** Downloads these games, the analyses and the cardbox as one zip. */
export async function backUp(games: readonly StoredGame[]): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const { id, summary, text: save } of games) {
    const names = summary.players.map(({ name }) => name);
    files[`${fileNameOf(names, summary.saved)}-${id}.json`] = strToU8(save);
  }
  for (const kept of listAnalyses()) files[`${kept.id}.analysis`] = strToU8(JSON.stringify(kept));
  const cardbox = await cardboxText();
  if (cardbox) files['cardbox.txt'] = strToU8(cardbox);
  if (Object.keys(files).length === 0) throw new Error(text.none);
  download(`${fileNameOf(['tilerack'])}.zip`, zipSync(files) as Uint8Array<ArrayBuffer>);
}

function unpack(zip: Uint8Array): NamedBytes[] {
  let total = 0;
  let files;
  try {
    files = unzipSync(zip, {
      filter: ({ name, originalSize }) =>
        [GAME, ANALYSIS, CARDBOX].some((kind) => kind.test(name)) &&
        (total += originalSize) <= BACKUP_BYTES,
    });
  } catch (cause) {
    throw new Error(text.badZip, { cause });
  }
  checkSize(total, BACKUP_BYTES);
  if (Object.keys(files).length === 0) throw new Error(text.emptyZip);
  return Object.entries(files);
}

async function restoreCardbox(content: string): Promise<Report> {
  const cardbox = await loadCardbox();
  const changed = cardbox.merge(Cardbox.parse(content));
  if (await storeChanges(cardbox)) return { text: study.merged(changed) };
  return { text: study.notStored, isProblem: true };
}

async function restore(from: string, files: readonly NamedBytes[]): Promise<Report[]> {
  const games = files.filter(([name]) => GAME.test(name));
  const reports = await importGames(from, games);
  let analyses: number | undefined;
  for (const [name, bytes] of files) {
    try {
      if (CARDBOX.test(name)) reports.push(await restoreCardbox(decodeText(bytes)));
      if (ANALYSIS.test(name))
        analyses = Number(restoreAnalysis(decodeText(bytes))) + (analyses ?? 0);
    } catch (error) {
      reports.push({ text: `${name}: ${explain(error)}`, isProblem: true });
    }
  }
  return analyses === undefined ? reports : [...reports, { text: text.addedAnalyses(analyses) }];
}

/** Takes in a game's file or a backup. Nothing that is here is lost. */
export async function importFile(file: File): Promise<Report[]> {
  const isZip = (await file.slice(0, 4).text()) === 'PK\x03\x04' || /\.zip$/i.test(file.name);
  checkSize(file.size, isZip ? BACKUP_BYTES : FILE_LIMITS.save);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return isZip ? restore(file.name, unpack(bytes)) : importGames(file.name, [[file.name, bytes]]);
}
