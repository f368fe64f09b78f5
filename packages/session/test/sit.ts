import { buildLexicon } from '@tilerack/lexicon';
import { parseTypedMove } from '@tilerack/notation';
import { Game, type GameOptions } from '@tilerack/scrabble-utils';
import {
  describeAnnouncement,
  LocalTable,
  type TableAction,
  TableClient,
  type TableOptions,
  type Thinker,
} from '../src/index.js';

export const lexicon = buildLexicon(['bidet', 'bit', 'week']);

const bit = { type: 'play', row: 7, col: 7, direction: 'right', tiles: [...'BIT'] } as const;

/** Its bots always pass, and its hint is always BIT. */
export const passer: Thinker = {
  move: async () => ({ type: 'pass' }),
  hints: async () => [{ move: bit, score: 10, leave: [...'DEIO'], equity: 10, words: ['BIT'] }],
};

/** Lets every bot that can move do so. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** The first seat holds BDEIIOT, and whoever is called Bot is one. */
export function sit(
  players: string[],
  setup: Partial<GameOptions> = {},
  options: Partial<TableOptions> = {},
) {
  const clock = { time: 0 };
  const heard: string[] = [];
  const table = new LocalTable(
    {
      game: new Game({ players, seed: 1, ...setup }),
      seats: players.map((name) => (name === 'Bot' ? { bot: 'club' } : {})),
    },
    { words: lexicon, computer: passer, now: () => clock.time, ...options },
  );
  const client = new TableClient(table, { openRacks: true });
  const told = new Set<string>();
  table.subscribe(() => {
    const snapshot = table.snapshot(null);
    for (const { id, announcement } of snapshot.news) {
      if (!told.has(id)) heard.push(describeAnnouncement(announcement, snapshot));
      told.add(id);
    }
  });
  const type = (move: string) => client.act(parseTypedMove(move, client.snapshot.view!));
  const act = (seat: number, action: TableAction) =>
    table.act({ seat, version: table.snapshot(seat).version, action });
  const timesLeft = () => table.snapshot(null).players.map(({ timeLeft }) => timeLeft);
  return { table, client, clock, heard, type, act, timesLeft };
}
