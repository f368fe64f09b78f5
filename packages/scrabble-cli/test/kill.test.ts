// `pnpm check:kills` runs this with 200 kills for each kind of file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { formatGcg, parseSave } from '@tilerack/notation';
import { seededRandom } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { createHome } from './scrabble.js';

const KILLS = process.env.MODE === 'full' ? 200 : 3;
const GAMES = 'data/tilerack/games';
const TURN = /^\S+ (plays|passes|exchanges)\b/gm;
const ANN_PASSES = 'pass\n'.repeat(200);

test.for(['json', 'gcg'])(
  `killed at ${KILLS} random moments, a game saved as x.%s resumes with every turn that it had shown`,
  { timeout: KILLS * 30_000 },
  async (format) => {
    const home = createHome();
    const random = seededRandom(1);
    const read = (file: string) => readFileSync(home.path(file), 'utf8');
    /** The saves of a game: the file itself, or those that keep it as their record. */
    const savesOf = (file: string): string[] => {
      if (file.endsWith('.json')) return existsSync(home.path(file)) ? [read(file)] : [];
      return (existsSync(home.path(GAMES)) ? readdirSync(home.path(GAMES)) : [])
        .filter((name) => name.endsWith('.json'))
        .map((name) => read(`${GAMES}/${name}`))
        .filter((text) => text.includes(`${file}"`));
    };
    const open = (file: string) => {
      expect(savesOf(file)).toHaveLength(1);
      return parseSave(savesOf(file)[0]!).game;
    };
    const play = (seed: number, file: string) =>
      `play --players Ann,bot:casual,bot:expert --seed ${seed} --save ${file}`;

    for (let seed = 1, kills = 0; kills < KILLS; seed++) {
      home.run(play(seed, `whole-${seed}.json`), ANN_PASSES);
      const whole = open(`whole-${seed}.json`);
      const file = `killed-${seed}.${format}`;
      for (let turns = 0; turns < whole.position.turns && kills < KILLS;) {
        const run = home.start(savesOf(file).length > 0 ? `resume ${file}` : play(seed, file));
        run.child.stdin.on('error', () => undefined).write(ANN_PASSES);
        // Most kills come among the turns; the others while it starts, locks and loads.
        const isEarly = random() < 0.2;
        if (!isEarly) await run.next(/Type help/);
        await setTimeout(random() * (isEarly ? 300 : 60));
        run.child.kill('SIGKILL');
        const status = await run.ended;
        expect([run.output.stderr, status ?? 0]).toEqual(['', 0]);
        if (status === null) kills++;

        const shown = turns + (run.output.stdout.match(TURN)?.length ?? 0);
        if (shown === 0 && savesOf(file).length === 0) continue;
        const { events, position } = open(file);
        expect(position.turns).toBeGreaterThanOrEqual(shown);
        expect(events).toEqual(whole.events.slice(0, events.length));
        turns = position.turns;
      }
      expect(home.run(`resume ${file}`, ANN_PASSES).status).toBe(0);
      expect(open(file).events).toEqual(whole.events);
      if (format === 'gcg') expect(read(file)).toBe(formatGcg(whole));
      expect(readdirSync(home.path('.')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
    }
  },
);
