import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { parseSave } from '@tilerack/notation';
import { expect, test } from 'vitest';
import { createHome, MAIN } from './scrabble.js';

const PLAY = 'play --players Ann,Bo --seed 1';

function setUp() {
  const home = createHome();
  const read = (file: string) => readFileSync(home.path(file), 'utf8');
  return { ...home, read, turnsIn: (file: string) => parseSave(read(file)).game.position.turns };
}

test('resume takes the latest unfinished game, wherever it was saved', () => {
  const home = setUp();
  expect(home.run('resume')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no unfinished game/),
  });
  home.run('play --players Old,Bo', 'pass\n');
  home.run('play --players Cy,Di --save mine.json', 'pass\n');
  home.run('play --players Done,Bo', 'resign\n');
  expect(home.run('resume', 'pass\n').stdout).toContain('Di passes.');
  expect(home.turnsIn('mine.json')).toBe(2);
  expect(JSON.parse(home.run('resume --list --json').stdout)).toMatchObject([
    { players: ['Cy', 'Di'] },
    { players: ['Old', 'Bo'] },
  ]);
});

test('a missing or changed word list is named, and replaced only when asked', () => {
  const home = setUp();
  home.run(`${PLAY} --save g.json --words ${home.write('club.txt', 'cat\ndog\n')}`);
  renameSync(home.path('club.txt'), home.path('moved.txt'));
  expect(home.run('resume g.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/club\.txt\), which is missing/),
  });
  expect(home.run('resume g.json --words moved.txt', 'pass\n')).toMatchObject({
    status: 0,
    stderr: '',
  });
  home.write('moved.txt', 'cat\ncow\n');
  expect(home.run('resume g.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/moved\.txt\), which has changed/),
  });
  expect(home.run('resume g.json --change-words', 'check cow\n').stdout).toContain('COW is valid');
});

test('a damaged or newer save is refused and left untouched, and --save replaces nothing', () => {
  const home = setUp();
  home.run(`${PLAY} --save g.json`, 'pass\n');
  const whole = home.read('g.json');
  for (const [args, text, cause] of [
    ['resume g.json', whole.slice(0, -20), /g\.json: The save is damaged/],
    ['resume', whole.replace('"version": 1', '"version": 2'), /newer Tilerack/],
    [`${PLAY} --save g.json`, whole, /already exists/],
  ] as const) {
    home.write('g.json', text);
    expect(home.run(args, 'pass\n')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
    expect(home.read('g.json')).toBe(text);
  }
  expect(readdirSync(home.path('.')).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('save FILE writes a copy, and replaces only an older copy of the same game', () => {
  const home = setUp();
  home.write('other.gcg', '>Cy: - +0 0\n');
  const { stderr } = home.run(
    PLAY,
    'save a b.json\nsave c.gcg\npass\nsave "a b.json"\nsave c.gcg\nsave other.gcg\n',
  );
  expect(stderr).toMatch(/^\S+other\.gcg holds something else.*\n$/);
  expect([home.turnsIn('a b.json'), home.read('other.gcg')]).toEqual([1, '>Cy: - +0 0\n']);
  expect(home.read('c.gcg')).toMatch(/>Ann: \S{7} - \+0 0/);
});

test('two programs on one save do not overwrite each other', async () => {
  const home = setUp();
  const first = home.start(`${PLAY} --save g.json`);
  await first.next(/Ann> /);
  expect(home.run('resume g.json', 'pass\n')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/open in another scrabble/),
  });
  home.write('g.json', 'from an editor');
  first.child.stdin.end('pass\n');
  await first.ended;
  const spare = /another program has changed it.* saved in (\S+) instead/.exec(
    first.output.stderr,
  )![1]!;
  expect(home.read('g.json')).toBe('from an editor');
  expect(parseSave(readFileSync(spare, 'utf8')).game.position.turns).toBe(1);
});

test('a folder that cannot be written is reported once, the game goes on, and saving recovers', async () => {
  const home = setUp();
  home.write('data', 'a file where the folder should be');
  const game = home.start(`${PLAY} --save gone/g.json`);
  game.type('pass');
  await game.next(/Bo> /);
  mkdirSync(home.path('gone'));
  game.child.stdin.end('pass\n');
  expect(await game.ended).toBe(0);
  expect(game.output.stderr).toMatch(
    /^Cannot write .*NOT saved.*\nThe game is saved in .* again\.\n$/,
  );
  expect(home.turnsIn('gone/g.json')).toBe(2);
});

test.skipIf(process.platform === 'win32')(
  'with no room to write, the last whole save stays and the game goes on',
  () => {
    const home = setUp();
    home.run(`${PLAY} --save g.json`, 'pass\n');
    const limited = [
      '-c',
      `trap '' XFSZ; ulimit -f 1; exec "$@"`,
      'sh',
      process.execPath,
      MAIN,
      'resume',
      home.path('g.json'),
    ];
    const env = { ...process.env, HOME: home.path('.'), XDG_DATA_HOME: home.path('data') };
    const { status, stdout, stderr } = spawnSync('sh', limited, {
      env,
      input: 'pass\npass\n',
      encoding: 'utf8',
    });
    expect([status, home.turnsIn('g.json')]).toEqual([0, 1]);
    expect(stderr).toMatch(/too large\. The game goes on\. It is NOT saved/);
    expect(stdout).toContain('Ann passes.');
  },
);

test('a resumed bot keeps its leaves, and missing ones are named', () => {
  const home = setUp();
  const play = `play --players Ann,bot:expert,bot:expert --seed 2 --leaves ${home.write('odd.csv', 'E,-90\nA,-90\nU,90\nI,90\n')}`;
  home.run(`${play} --save whole.json`, 'pass\n'.repeat(3));
  home.run(`${play} --save split.json`);
  home.run('resume split.json', 'pass\n'.repeat(3));
  expect(parseSave(home.read('split.json')).game.events).toEqual(
    parseSave(home.read('whole.json')).game.events,
  );
  rmSync(home.path('odd.csv'));
  expect(home.run('resume split.json')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/odd\.csv, are missing/),
  });
});

test('--save takes an empty file, or the game being resumed, and never replaces another', () => {
  const home = setUp();
  home.run(`${PLAY} --save ${home.write('g.json', '')}`, 'pass\n');
  expect(home.run('resume g.json --save ./g.json', 'pass\nresign\n').status).toBe(0);
  expect(home.run(`${PLAY} --save g.json`).stderr).toMatch(/holds a finished game\. Remove it/);
  expect(home.turnsIn('g.json')).toBe(2);
});

test('resuming the GCG that --save named goes on with the game itself', () => {
  const home = setUp();
  const play = 'play --players Ann,bot:expert --seed 5 --save';
  home.run(`${play} whole.gcg`, 'pass\n'.repeat(3));
  home.run(`${play} fam.gcg`, 'pass\n');
  expect(home.run('resume ./fam.gcg', 'pass\n').stderr).toBe('');
  expect(home.run('resume fam.gcg --save fam.gcg', 'pass\n').stderr).toBe('');
  expect(home.read('fam.gcg')).toBe(home.read('whole.gcg'));
  expect(JSON.parse(home.run('resume --list --json').stdout)).toHaveLength(2);

  home.run('record --players Ann,Bo --challenge five --clock 25 --save round1.gcg', '8h qi\n');
  expect(home.run('resume round1.gcg').stdout).toMatch(/five challenge[^]*Ann 22 \(2[45]:/);
});

test('a GCG that was edited or replaced is opened by itself, and is left as it is', () => {
  const home = setUp();
  home.run(`${PLAY} --save fam.gcg`, 'pass\n');
  const edited = `${home.read('fam.gcg')}#note mine\n`;
  home.write('fam.gcg', edited);
  const { stdout, stderr } = home.run('resume fam.gcg', 'pass\n');
  expect([stdout, home.read('fam.gcg')]).toEqual([expect.stringMatching(/^Keeping score/), edited]);
  const save = /no longer matches its save.*scrabble resume (.*)\n/.exec(stderr)![1]!;
  expect(parseSave(readFileSync(save, 'utf8')).game.setup).toMatchObject({ seed: 1 });

  home.write('fam.gcg', '>Cy: - +0 0\n>Di: - +0 0\n');
  expect(home.run('resume fam.gcg')).toMatchObject({
    stdout: expect.stringContaining('Cy and Di'),
    stderr: '',
  });
});

test('an option that a save overrules is named', () => {
  const home = setUp();
  home.run(`${PLAY} --save g.json`);
  expect(home.run('resume g.json --language fr --seed 2 --house-words nope').stderr).toBe(
    'A saved game keeps its own tiles, seed and house words.\n',
  );
  for (const command of ['replay g.json', 'convert g.json -']) {
    expect(home.run(`${command} --rules simple`).stderr).toBe(
      'A saved game keeps its own rules.\n',
    );
  }
});

test('the marks of hints and undos are saved, and kept after resuming', () => {
  const home = setUp();
  home.run(`${PLAY} --rules tournament --save g.json`, 'pass\nhint\n');
  home.run('resume g.json', 'undo\n');
  expect(parseSave(home.read('g.json')).marks).toEqual([
    { type: 'hint', player: 1, at: 2 },
    { type: 'undo', player: 1, at: 2 },
  ]);
});
