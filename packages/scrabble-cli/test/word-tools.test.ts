import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createHome } from './scrabble.js';

const LIST = 'act\ncat\ta pet\ncats\nscat\nat\ncoat\n';
const CACHE = 'cache/tilerack/lists';

describe('check', () => {
  const home = createHome();

  it('exits 1 unless every word is valid', () => {
    expect(home.run('check qi Emoji').status).toBe(0);
    const { status, stdout } = home.run('check qi zzx --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toEqual([
      { word: 'QI', valid: true },
      { word: 'ZZX', valid: false },
    ]);
  });

  it('reads a list from standard input, and counts the words it leaves out', () => {
    const list = Buffer.from('\ufeffbaño\r\ncanción\r\nkilo\r\n', 'utf16le');
    const { status, stdout, stderr } = home.run('--language es check --words - BAÑO cancion', list);
    expect(stdout).toBe('BAÑO is valid in custom.\nCANCION is valid in custom.\n');
    expect(stderr).toContain('left out 1 word');
    expect(status).toBe(0);
  });

  it("uses a language's own list", () => {
    expect(home.run('check --language de größe').stdout).toContain('GRÖSSE is valid');
  });
});

describe.skipIf(process.platform !== 'linux')('house words', () => {
  const home = createHome();
  home.write('config/tilerack/house-words-en.txt', '# Ours\r\nzzx\r\n+ Zzy # a noise\r\n-qi\r\n');
  const verdicts = (options: string) =>
    JSON.parse(home.run(`check zzx zzy qi --json${options}`).stdout).map(({ valid }) => valid);

  it("come from the household's file, unless a flag says otherwise", () => {
    expect(verdicts('')).toEqual([true, true, false]);
    expect(verdicts(' --no-house-words')).toEqual([false, false, true]);
    expect(verdicts(` --house-words ${home.write('other.txt', 'zzy')}`)).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('get a notice where a ban may be a bullet', () => {
    const said = (text) => home.run(`check cat --house-words ${home.write('b.txt', text)}`).stderr;
    expect(said('- zen\n– zzx\n- zzy')).toMatch(
      /^b.txt, line 2: "– zzx" bans a word .* bullet.*\n$/,
    );
    expect(said('- zen\nzzx\n-zzx')).toBe('');
  });

  it('are refused with the line that is no word', () => {
    const { status, stderr } = home.run(`check qi --house-words ${home.write('bad', 'ok\nx-ray')}`);
    expect(stderr).toContain('bad, line 2: "x-ray"');
    expect(status).toBe(2);
  });
});

it('words finds what meets every condition, the longest builds first', () => {
  const home = createHome();
  const find = (query: string) =>
    JSON.parse(home.run(`words --json --words ${home.write('l.txt', LIST)} ${query}`).stdout);
  const words = (query: string) => find(query).map(({ word }) => word);
  expect(words('--build stac --pattern *at')).toEqual(['SCAT', 'CAT', 'AT']);
  expect(words('--hooks cat')).toEqual(['CATS', 'SCAT']);
  expect(words('--length 9')).toEqual([]);
  expect(find('--anagram oat?')).toEqual([{ word: 'COAT', length: 4, score: 3, blanks: ['C'] }]);
});

describe('words, for study', () => {
  const home = createHome();
  const words = (query: string) =>
    home.run(`words --words ${home.write('l.txt', LIST)} ${query}`).stdout;

  it('gives a stretch of the probability order', () => {
    const found = JSON.parse(words('--length 4 --sort probability --from 2 --limit 5 --json'));
    // 432 with no blank, 2 × 444 with one, and 152 with two.
    expect(found).toMatchObject(
      ['CATS', 'SCAT'].map((word) => ({ word, alphagram: 'ACST', combinations: 1472 })),
    );
  });

  it('groups a stem by the added letter', () => {
    expect(words('--stem tac')).toMatch(/^\+O {2}COAT\n\+S {2}CATS SCAT\nNone with A B /);
  });

  it('gives hooks, rank and meaning where they are asked for', () => {
    expect(words('--pattern [bc]at --include t --exclude s')).toBe('CAT\n');
    expect(words('--pattern cat --details').trim()).toBe('#2  s  CAT  s  a pet');
  });
});

describe('convert', () => {
  const home = createHome();
  home.write('l.txt', LIST);

  it('turns a list into a KWG and back', () => {
    expect(home.run('convert l.txt l.kwg').stdout).toBe('Wrote l.kwg: 6 words.\n');
    expect(home.run('convert l.kwg -').stdout).toBe('ACT\nAT\nCAT\nCATS\nCOAT\nSCAT\n');
  });

  it('keeps the definitions from text to text', () => {
    expect(home.run('convert l.txt -').stdout).toContain('CAT\ta pet\n');
  });

  it('leaves the old output alone when it fails', () => {
    expect(home.run(`convert ${home.write('bad.kwg', 'nonsense')} l.txt`).status).toBe(2);
    expect(readFileSync(home.path('l.txt'), 'utf8')).toBe(LIST);
  });
});

describe.skipIf(process.platform !== 'linux')('the cache of lists', () => {
  it('goes by content, and a damaged entry is rebuilt', () => {
    const home = createHome();
    home.run(`check cat --words ${home.write('a.txt', LIST)}`);
    const entry = home.path(`${CACHE}/${readdirSync(home.path(CACHE))[0]}`);
    const whole = readFileSync(entry);
    const { ino } = statSync(entry);
    expect(home.run(`check cat --words ${home.write('b.txt', LIST)}`).status).toBe(0);
    expect(statSync(entry).ino).toBe(ino);

    for (const damaged of [whole.subarray(0, 50), Buffer.from(whole).fill(0, 60)]) {
      writeFileSync(entry, damaged);
      expect(home.run('check cat --words a.txt').status).toBe(0);
      expect(readFileSync(entry)).toEqual(whole);
    }
    expect(home.run(`check cat --words ${home.write('a.txt', 'dog')}`).status).toBe(1);
  });

  it('can be filled by two commands at once', async () => {
    const home = createHome();
    home.write('l.txt', LIST);
    const runs = [1, 2].map(() => home.start('check cat --words l.txt').ended);
    expect(await Promise.all(runs)).toEqual([0, 0]);
    expect(readdirSync(home.path(CACHE))).toHaveLength(1);
  });

  it('is not needed', () => {
    const home = createHome();
    home.write('cache', 'a file, where the folder should be');
    const { status, stderr } = home.run(`check cat --words ${home.write('l.txt', LIST)}`);
    expect(stderr).toContain('not cached');
    expect(status).toBe(0);
  });
});

it('the first indexing, and no later one, gives the count and the first line skipped', () => {
  const home = createHome();
  home.write('l.txt', '# Ours\nClub words 2031\nfox\ngnu\n');
  const said = () => home.run('check fox --words l.txt').stderr.replace(/^Indexing.*\n/gm, '');
  expect([said(), said()]).toEqual([
    'l.txt: indexed 2 words. Line 2, "Club words 2031", is the first that was skipped.\n',
    '',
  ]);
});

it('reads a KBWG, by its name or its content', () => {
  const home = createHome();
  const bytes = new Uint8Array(Uint32Array.of(0x240, 0x40, 0x341, 0xd4).buffer);
  expect(home.run(`convert ${home.write('l.kbwg', bytes)} -`).stdout).toBe('AT\n');
  expect(home.run('convert - -', bytes).stdout).toBe('AT\n');
});

it('tells a KWG on standard input by its content', () => {
  const home = createHome();
  home.run('convert - l.kwg', LIST);
  const { stdout } = home.run('convert - -', readFileSync(home.path('l.kwg')));
  expect(stdout).toBe('ACT\nAT\nCAT\nCATS\nCOAT\nSCAT\n');
});

it('a large KWG that never uses the last tile is doubted, from the cache too', () => {
  const home = createHome();
  const letters = [...'abcdefghiz'];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  home.run(`convert ${home.write('large.txt', words.join('\n'))} large.kwg`);
  home.run(`convert ${home.write('small.txt', words.slice(1).join('\n'))} small.kwg`);
  const remarks = (args: string) => home.run(`check bad --words ${args}`).stderr;
  const doubt =
    'large.kwg: none of its 1,000 words has the tile Z, so it may be for another language, and misread. Check --language.\n';
  expect([1, 2].map(() => remarks('large.kwg --language de'))).toEqual([doubt, doubt]);
  expect([remarks('large.kwg'), remarks('small.kwg --language de')]).toEqual(['', '']);
});
