import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { record, WORDS } from './reviewed-game.js';
import { createHome } from './scrabble.js';

const home = createHome();
const words = home.write('words.txt', WORDS);
const game = home.write('game.gcg', record());
const analyze = (rest: string) => home.run(`analyze ${rest} --words ${words} --iterations 30`);

describe('scrabble analyze', () => {
  test('the review is the same for any number of threads, and says what each turn cost', () => {
    const [one, three] = [1, 3].map((threads) =>
      analyze(`${game} --json --no-cache --threads ${threads}`),
    );
    expect(three.stdout).toBe(one.stdout);
    const { turns, players } = JSON.parse(one.stdout);
    expect(turns).toMatchObject([
      { grade: 'blunder', missedBingo: true, notes: ['Too hasty.'], played: { move: '8G AT' } },
      { rackKnown: 'partial', analyzed: true, played: { label: '8F C(AT)' } },
      { rackKnown: 'unknown', analyzed: false, grade: null },
      { withdrawn: true, unknownWords: ['AW'], played: { score: 0 } },
    ]);
    expect(players[0]).toMatchObject({ name: 'Ann', graded: 1, missedBingos: 1, costliest: [1] });
  });

  test('the text fits 80 columns, keeps escape sequences out, and calls no word a phony', () => {
    const file = home.write(
      'long.gcg',
      record({ note: `\x1b[31m${'word '.repeat(40)}${'x'.repeat(200)}` }),
    );
    const { status, stdout } = analyze(file);
    expect(status).toBe(0);
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(stdout).not.toContain('\x1b');
    expect(stdout).toMatch(
      /Missed bingos: 8. RETAINS[^]*Not analysed[^]*AW is not in this word list/,
    );
    expect(stdout).not.toMatch(/phon(y|ey|ies)/i);
  });

  test('a game that ends offers its review, and the latest save is reviewed on its own word list', () => {
    const played = home.run(`play --words ${words} --seed 1 --save ended.json`, 'pass\n'.repeat(4));
    expect(played.stdout).toContain('scrabble analyze');
    const review = JSON.parse(home.run('analyze --json --iterations 5').stdout);
    expect(review).toMatchObject({ finished: true, wordList: 'words', turns: { length: 4 } });
  });

  test('a record that does not add up is still reviewed, with the line named and exit 1', () => {
    const { status, stdout, stderr } = analyze(
      home.write('wrong.gcg', record().replace('+4 4', '+9 9')),
    );
    expect(status).toBe(1);
    expect(stderr).toContain('wrong.gcg, line 4');
    expect(stdout).toContain('Costliest');
  });

  test('no move is praised where the record gives only the tiles played', () => {
    home.run(`record --words ${words} --save bare.gcg`, '8h cat\nh8 cats\n');
    const { turns, players } = JSON.parse(analyze('bare.gcg --json').stdout);
    expect(turns).toMatchObject(Array(2).fill({ rackKnown: 'partial' }));
    expect(turns[0].grade).toBe('unproven');
    expect(players).toMatchObject(Array(2).fill({ partial: 1, good: 0 }));
    const { stdout } = analyze('bare.gcg');
    expect(stdout).toContain('No loss seen');
    expect(stdout).not.toMatch(/Best move|Best or close/);
  });

  test('the page never replaces the game', () => {
    expect(analyze(`${game} --html ./${game}`).status).toBe(2);
    expect(readFileSync(home.path(game), 'utf8')).toBe(record());
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C prints the turns that are done', async () => {
    const { child, output, ended } = home.start(
      `analyze ${game} --words ${words} --time 2 --threads 1 --json`,
    );
    child.stderr.on(
      'data',
      () => output.stderr.includes('of 4 turns') && !child.killed && child.kill('SIGINT'),
    );
    expect(await ended).toBe(0);
    expect(JSON.parse(output.stdout)).toMatchObject({
      interrupted: true,
      turns: { 0: { missedBingo: true } },
    });
  });
});
