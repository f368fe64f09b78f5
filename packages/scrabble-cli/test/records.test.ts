import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createHome } from './scrabble.js';

const home = createHome();
const read = (file: string) => readFileSync(home.path(file), 'utf8');
const GCG = `#character-encoding UTF-8
#player1 José José
#player2 Bo Bo
>José: DINNWYZ 8D WINDY +32 32
#note a good start
>Bo: ADEEGIL 7C DALE +16 16
`;
home.write('good.gcg', GCG);
home.write('bad.gcg', GCG.replace('+16 16', '+18 18'));

describe('replay', () => {
  test('gives the position after a turn, with the rack that the next one faced', () => {
    expect(
      JSON.parse(home.run('replay - --turn 1 --json', Buffer.from(GCG, 'latin1')).stdout),
    ).toEqual({
      players: [
        { name: 'José', score: 32 },
        { name: 'Bo', score: 0 },
      ],
      turns: 2,
      problems: [],
      cgp: '15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/NZ 0/32 0',
      finished: false,
    });
  });

  test('a wrong sum gives the line and both figures, and exit 1', () => {
    expect(home.run('replay bad.gcg')).toMatchObject({
      status: 1,
      stderr: 'bad.gcg, line 6: 7C DALE scores 16, but the record has 18.\n',
    });
  });

  test('steps forward, back and to a number', () => {
    const { stdout, stderr } = home.run('replay good.gcg --step', '\n\nb\n9\n0\nq\n');
    expect(stdout.match(/(?<=After turn )\d/g)).toEqual(['0', '1', '2', '1', '0']);
    expect(stderr).toBe('The turns go from 0 to 2.\n');
  });

  test('names and notes cannot send an escape sequence to the terminal', () => {
    const { stdout } = home.run(
      'replay -',
      GCG.replace('Bo Bo', 'Bo \x1b[2JBo').replace('good', '\x1b]0;x\x07\x9b'),
    );
    expect(stdout).toContain('[2JBo plays');
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test('a file past the limit is refused', () => {
    expect(home.run(`replay ${home.write('big.gcg', Buffer.alloc(17 * 2 ** 20))}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/16 MiB/),
    });
  });
});

describe('convert', () => {
  test('GCG to save to GCG keeps every line', () => {
    home.run('convert good.gcg good.json');
    home.run('convert good.json again.gcg');
    expect(read('again.gcg')).toBe(GCG);
  });

  test('a record that does not add up is not converted', () => {
    expect(home.run('convert bad.gcg bad.json').status).toBe(1);
    expect(existsSync(home.path('bad.json'))).toBe(false);
  });
});

describe('record', () => {
  test('keeps a GCG up to date, with racks where known and the table’s own rulings', () => {
    const moves =
      'rack dinnwyz\n8d windy\nchallenge won\nexchange 3\n8h wyn\nnote really\nchallenge lost\n';
    expect(home.run('record --players Ann,Bo --challenge five --save club.gcg', moves).stderr).toBe(
      '',
    );
    expect(read('club.gcg').split('\n').slice(3)).toEqual([
      '>Ann: DINNWYZ 8D WINDY +32 32',
      '>Ann: DINNWYZ -- -32 0',
      '>Bo: EEE -EEE +0 0',
      '#note [recorded as] Bo:  -3 +0',
      '>Ann: DINNWYZ 8H WYN +18 18',
      '#note really',
      '>Ann: D (challenge) +5 23',
      '#note [recorded as] Ann:  (challenge) +5',
      '',
    ]);
  });

  test('that GCG is kept up after resuming, unless it was edited', () => {
    home.run('record --players Ann,Bo --save kept.gcg', '8h qi\n');
    home.run('resume', 'pass\n');
    const edited = `${read('kept.gcg')}#note mine\n`;
    expect(edited).toContain('>Bo: E - +0 0');
    home.write('kept.gcg', edited);
    expect(home.run('resume', 'pass\n').stderr).toMatch(/kept\.gcg has changed/);
    expect(read('kept.gcg')).toBe(edited);
  });

  test('asks for the last racks where the board does not tell them', () => {
    const moves = `8h qi\n${'pass\n'.repeat(4)}rack Ann aaaaaaa\nrack bo zeeeeee\n`;
    const { stdout } = home.run('record --players Ann,Bo', moves);
    expect(stdout).toMatch(/rack NAME TILES[^]*Scores: Ann 15, Bo -16\nAnn wins/);
  });

  test('says whose last racks are still short', () => {
    const moves = `${'pass\n'.repeat(6)}rack Ann ab\nrack Bo eeeeeee\n`;
    expect(
      home
        .run('record --players Ann,Bo,Cy', moves)
        .stdout.match(/Still.*/g)!
        .at(-1),
    ).toBe('Still short: Ann (2 of 7 tiles known) and Cy (0 of 7 tiles known).');
  });

  describe('overtime', () => {
    /** Ends at 15 to -16. */
    const GAME = `8h qi\n${'pass\n'.repeat(4)}rack Ann aaaaaaa\nrack Bo Li zeeeeee\n`;
    const record = (file: string, lines: string) =>
      home.run(['record', '--players', 'Ann,Bo Li', '--save', file], lines);
    const replayed = (file: string) => {
      const { players, problems } = JSON.parse(home.run(`replay ${file} --json`).stdout);
      return [...players.map(({ score }: { score: number }) => score), ...problems];
    };

    test('while it is asked for, a rack and a hint are refused', () => {
      const { stdout, stderr } = record('fix.gcg', `${GAME}rack Bo Li eeeeeee\nhint\n`);
      expect(stderr).toMatch(/racks have been counted.*undo[^]*game is over/);
      expect(stdout).not.toContain('Hint');
      expect(read('fix.gcg')).not.toContain('EEEEEEE');
    });

    test('entered at the end, it decides the game, and reaches the save and the GCG', () => {
      const lines = `${GAME}overtime ann 50\novertime bo li -10\nsave late.json\n`;
      const { stdout, stderr } = record('late.gcg', lines);
      expect(stderr).toBe('');
      expect(stdout).toMatch(/Scores: Ann -35, Bo Li -26\nBo Li wins with -26 points\.\n$/);
      expect(read('late.gcg')).toMatch(
        />Ann: A+ \(time\) -50 -35\n[^]*>Bo_Li: \w+ \(time\) -10 -26\n/,
      );
      expect(['late.gcg', 'late.json'].map(replayed)).toEqual([
        [-35, -26],
        [-35, -26],
      ]);
    });

    test('a new figure replaces the old, after resuming too, and 0 takes it away', () => {
      record('slip.json', `${GAME}overtime Ann 1000\novertime Bo Li 10\novertime Ann 10\n`);
      expect(replayed('slip.json')).toEqual([5, -26]);
      home.run('resume slip.json', 'overtime Bo Li 0\n');
      expect(replayed('slip.json')).toEqual([5, -16]);
      expect(read('slip.json').match(/overtime/g)).toHaveLength(1);
    });

    test('a mistake is explained and changes nothing, and an empty line ends the asking', () => {
      const slips = 'overtime Cy 10\novertime Ann 1:30\novertime Ann 1001\n\novertime Ann 10\n';
      const usage = 'Name Ann or Bo Li, and the points lost, as in: overtime Ann 10.';
      expect(record('typo.json', `overtime Ann 10\n${GAME}${slips}`).stderr.split('\n')).toEqual([
        'Overtime is asked for once the game is over.',
        usage,
        usage,
        'The limit for overtime is 1,000 points.',
        '',
      ]);
      expect(replayed('typo.json')).toEqual([15, -16]);
    });

    test('undo at the end takes back the last move with the penalty, and play goes on', () => {
      record('undone.json', '8h qi\nresign\novertime Ann 10\nundo\nh8 qat\n');
      expect(replayed('undone.json')).toEqual([22, 12]);
    });

    test('it can be added to a record that stops before the racks are counted', () => {
      home.write('tiny.csv', '?,?,0,0,0\nA,a,2,1,1\nB,b,2,3,0\n');
      home.write('tiny.json', '{ "extends": "tournament", "tileSet": "tiny.csv", "rackSize": 2 }');
      home.write('cut.gcg', '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: AB 8H AB +58 58\n');
      const resume = 'resume cut.gcg --rules tiny.json --save added.gcg --words';
      home.run(`${resume} ${home.write('ab.txt', 'ab')}`, 'overtime Ann 10\n');
      expect(replayed('added.gcg')).toEqual([56, 0]);
    });
  });

  test('a GCG is resumed as a recorded game, and is left as it is', () => {
    expect(home.run('resume good.gcg', 'e3 javelin\n').stdout).toContain(
      'José plays E3 JAVE..N for 34 points',
    );
    expect(home.run('resume good.gcg', 'e3 javelin\n').stdout).toContain('34 points (JAVELIN).');
    expect(read('good.gcg')).toBe(GCG);
  });
});

describe('--rules FILE', () => {
  test('loads a board with blocked squares from beside it, and the game needs neither again', () => {
    home.write('club/walled.txt', '1, 1\n   \n ~#\n   \n');
    home.write('club/rules.json', '{ "layout": "walled.txt" }');
    const { stderr } = home.run(
      'record --rules club/rules.json --save walled.gcg',
      '2b qi\nb2 qi\n',
    );
    expect(stderr).toBe('C2 takes no tile.\n');
    expect(JSON.parse(home.run('replay walled.gcg --json').stdout)).toMatchObject({
      players: [{ score: 44 }, {}],
      problems: [],
    });
  });

  test.each([
    ['{ "rackSize": 99 }', /^odd\.json: "rackSize" must be at most 15/],
    ['{ "tileSet": "none.csv" }', /^odd\.json: Cannot read .*none\.csv: there is no such file/],
  ])('%s is refused with its cause', (json, cause) => {
    expect(home.run(`play --rules ${home.write('odd.json', json)}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });
});

test('convert tells a game by its content where the names leave it open', () => {
  const save = home.run('convert - -', GCG).stdout;
  expect(JSON.parse(save).setup.players).toEqual(['José', 'Bo']);
  expect(home.run(['convert', home.write('game.sav', save), '-']).stdout).toBe(GCG);
  expect(home.run('convert - list.kwg', GCG).stderr).toMatch(/^Cannot convert/);
});

test('record takes a size and a clock, as play does', () => {
  const { stdout } = home.run(
    'record --rules simple --size 3x4 --clock 25 --save small.json',
    '0 0 right cat',
  );
  expect(stdout).toMatch(/2[45]:\d\d/);
  expect(JSON.parse(home.run('replay small.json --json').stdout).cgp).toMatch(/^CAT1\/4\/4 /);
});
