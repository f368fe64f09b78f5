import type { Game } from '@tilerack/scrabble-utils';
import { findRecord, type PlayerRecord, playerRecords, type Results } from '@tilerack/session';
import { NegativeAnswer } from '../../files/errors.js';
import type { CommonOptions } from '../../load/options.js';
import { listSaves } from '../../saves/save-folder.js';
import { print, printJson, warn } from '../../terminal/output.js';
import { listed } from '../../terminal/phrases.js';
import { formatTable } from '../../terminal/text-table.js';

function* savedGames(): Generator<Game> {
  for (const { game } of listSaves('all', warn)) yield game;
}

async function gamesFrom(paths: readonly string[], options: CommonOptions): Promise<Game[]> {
  const { listGameFiles, visitGames } = await import('../../saves/game-files.js');
  const games: Game[] = [];
  await visitGames(listGameFiles(paths), options, async ({ game }, file) => {
    if (game.isOver) games.push(game);
    else warn(`Left out ${file}: the game is unfinished.`);
    return undefined;
  });
  return games;
}

function resultCells({ wins, losses, ties }: Results): string[] {
  return [wins, losses, ties].map(String);
}

// Names come last, where wide characters cannot push the figures out of line.
function formatRecords(records: readonly PlayerRecord[]): string {
  const rows = records.map((record) => [
    String(record.games),
    ...resultCells(record),
    ...[Math.round(record.meanScore), record.bestScore, record.bingos].map(String),
    record.bestPlay ? `${record.bestPlay.word} ${record.bestPlay.score}` : '',
    record.name,
  ]);
  const heading = [
    'Games',
    'Won',
    'Lost',
    'Tied',
    'Average',
    'Best',
    'Bingos',
    'Best play',
    'Player',
  ];
  return formatTable([heading, ...rows], 'rrrrrrrll');
}

function formatOpponents({ opponents }: PlayerRecord): string {
  const rows = opponents.map((opponent) => [...resultCells(opponent), opponent.name]);
  return formatTable([['Won', 'Lost', 'Tied', 'Against'], ...rows], 'rrrl');
}

/** `scrabble stats`. */
export async function showStats(
  player: string | undefined,
  options: CommonOptions & { readonly from?: readonly string[] },
): Promise<void> {
  const { json, from } = options;
  const all = playerRecords(from ? await gamesFrom(from, options) : savedGames());
  const records = player === undefined ? all : [findRecord(all, player.trim()) ?? []].flat();
  if (player !== undefined && records.length === 0) {
    const others =
      all.length > 0 ? ` There are records for ${listed(all.map(({ name }) => name))}.` : '';
    throw new NegativeAnswer(`${player} has not finished a game.${others}`);
  }
  if (json) return printJson(records);
  if (records.length === 0 && from) return print('None of these games is finished.');
  if (records.length === 0) return print('No game has been finished yet. Start one with: scrabble');
  print(formatRecords(records));
  if (player !== undefined) print(`\n${formatOpponents(records[0]!)}`);
}
