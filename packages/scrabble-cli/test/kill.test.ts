// `pnpm check:kills` runs this with 200 kills.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseSave } from '@tilerack/notation';
import { seededRandom } from '@tilerack/scrabble-utils';
import { expect, test } from 'vitest';
import { createHome } from './scrabble.js';

const KILLS = process.env.MODE === 'full' ? 200 : 4;
const TURN = /^\S+ (plays|passes|exchanges)\b/gm;
const ANN_PASSES = 'pass\n'.repeat(200);

test(
  `killed at ${KILLS} random moments, a game resumes with every turn that it had shown`,
  { timeout: KILLS * 30_000 },
  async () => {
    const home = createHome();
    const random = seededRandom(1);
    const open = (file: string) => parseSave(readFileSync(home.path(file), 'utf8')).game;
    const play = (seed: number, file: string) =>
      `play --players Ann,bot:casual,bot:expert --seed ${seed} --save ${file}`;

    for (let seed = 1, kills = 0; kills < KILLS; seed++) {
      home.run(play(seed, `whole-${seed}.json`), ANN_PASSES);
      const whole = open(`whole-${seed}.json`);
      const file = `killed-${seed}.json`;
      for (let turns = 0; turns < whole.position.turns && kills < KILLS;) {
        const run = home.start(existsSync(home.path(file)) ? `resume ${file}` : play(seed, file));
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
        if (shown === 0 && !existsSync(home.path(file))) continue;
        const { events, position } = open(file);
        expect(position.turns).toBeGreaterThanOrEqual(shown);
        expect(events).toEqual(whole.events.slice(0, events.length));
        turns = position.turns;
      }
      expect(home.run(`resume ${file}`, ANN_PASSES).status).toBe(0);
      expect(open(file).events).toEqual(whole.events);
    }
  },
);
