import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runHost } from './hosting.js';
import { createHome, EMPTY_BOARD } from './scrabble.js';

const SETTINGS = 'config/tilerack/settings.json';
const COPIES = 'data/tilerack/word-lists';

/** A home as version 1 of both formats left it: the lists Club (default) and Maison, in French. */
function homeWithLists() {
  const home = createHome();
  cpSync(new URL('fixtures/lists-1', import.meta.url), home.path(''), { recursive: true });
  return { ...home, json: (args) => JSON.parse(home.run(args).stdout) };
}

describe.skipIf(process.platform !== 'linux')('added lists and settings', () => {
  it('version 1 of both opens whole', () => {
    const home = homeWithLists();
    expect(home.json('lists --json')).toEqual([
      { name: 'Club', words: 3 },
      { name: 'Maison', words: 2 },
    ]);
    expect(home.json('config --json')).toEqual({ words: 'Club', rules: 'tournament', threads: 1 });
    expect(home.run('define zorp').stdout).toBe('ZORP: a made-up tool\n');
  });

  it('a list is named after its file, and outlives it', () => {
    const home = createHome();
    home.run(`lists add ${home.write('Ours.txt', 'zorp\nzib')}`);
    home.run('config words ours');
    rmSync(home.path('Ours.txt'));
    expect(home.run('check zorp')).toEqual({
      status: 0,
      stdout: 'ZORP is valid in Ours.\n',
      stderr: '',
    });
  });

  it('a changed file is pointed out, and only that file replaces its list', () => {
    const home = createHome();
    home.run(`config words ${home.write('ours.txt', 'zorp')}`);
    home.write('ours.txt', 'zorp\nzib');
    expect(home.run('check zib')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('has changed'),
    });
    expect(home.run(`lists add ${home.write('b/ours.txt', 'qi')}`).stderr).toContain('already');
    home.run('lists add ours.txt');
    expect(home.run('check zib')).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(home.path(COPIES))).toHaveLength(2);
  });

  it('a flag wins, and a default list is only for its own language', () => {
    const home = homeWithLists();
    expect(home.run(`check cat --words ${home.write('x.txt', 'cat')}`).stdout).toContain('in x.');
    expect(home.run('check --language de größe').status).toBe(0);
    // K is worth 10 in French.
    expect(home.json('words --words maison --length 3 --json')).toMatchObject([{ score: 12 }]);
    expect(home.run('check qi --words other').stderr).toContain('Yours: Club and Maison.');
  });

  it("each CGP's lex finds its list, and one that is not here gives the default", () => {
    const lines = ['Club', 'MAISON', 'Other'].map(
      (lex) => `${EMPTY_BOARD} IKPORSZ/ 0/0 0 lex ${lex};`,
    );
    const { stdout, stderr } = homeWithLists().run(
      'moves --batch - --top 1 --sort score',
      lines.join('\n'),
    );
    expect(stdout.match(/(?<=8[A-O] +)(ZORP|SKI)/g)).toEqual(['ZORP', 'SKI', 'ZORP']);
    expect(stderr.match(/The CGP.*/g)).toEqual([
      'The CGP names the word list Other, which is not here: using Club.',
    ]);
  });

  it("a GCG's #lexicon finds its list", () => {
    const home = homeWithLists();
    home.run('config words --unset');
    home.write('g.gcg', '#lexicon CLUB\n>Ann: OPRZ 8H ZORP +30 30\n');
    const { stdout, stderr } = home.run('resume g.gcg');
    expect(stdout).toContain('Club');
    expect(stderr).not.toContain('not here');
  });

  it('a save finds its own list, whatever the default and wherever the file', () => {
    const home = createHome();
    home.run('play --seed 1 --save usual.json', 'pass\n');
    home.run(`play --seed 1 --save own.json --words ${home.write('a.txt', 'zorp')}`, 'pass\n');
    home.run('lists add a.txt --name Renamed');
    rmSync(home.path('a.txt'));
    home.run(`config words ${home.write('b.txt', 'zib')}`);
    expect(home.run('resume usual.json', 'check qi\n').stdout).toContain('QI is valid');
    expect(home.run('resume own.json', 'check zorp\n').stdout).toContain('ZORP is valid');
  });

  it('removing the default list brings back the built-in one', () => {
    const home = homeWithLists();
    expect(home.run('lists remove club').stdout).toContain('default again');
    expect(home.run('check emoji').status).toBe(0);
    expect(readdirSync(home.path(COPIES))).toHaveLength(2);
  });

  it.each([
    ['config colour red', 'no setting "colour"'],
    ['config threads 0', 'whole number'],
    ['config rules fancy', 'no rules "fancy"'],
    ['config words none', 'no word list named none'],
    ['lists add -', '--name'],
  ])('%s is refused, and changes nothing', (line, cause) => {
    const home = homeWithLists();
    const before = readFileSync(home.path(SETTINGS));
    expect(home.run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readFileSync(home.path(SETTINGS))).toEqual(before);
  });

  it.each([
    [SETTINGS, '{"version": 1, "wor', 'not JSON'],
    [SETTINGS, '{"version": 1, "threads": "many"}', '"threads" must be'],
    [SETTINGS, '{"version": 1, "Words": "club"}', 'must be written "words"'],
    [SETTINGS, '{"version": 2}', 'a later Tilerack'],
    [`${COPIES}/index.json`, '{"version": 1, "lists": [{"name": "Club"}]}', 'entry 1'],
  ])('a damaged %s is refused with its cause, and left untouched: %s', (file, text, cause) => {
    const home = homeWithLists();
    home.write(file, text);
    for (const line of ['check qi', 'config words maison']) {
      expect(home.run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
    expect(readFileSync(home.path(file), 'utf8')).toBe(text);
  });

  it('the served app is offered the lists, and an export holds none', async () => {
    const home = homeWithLists();
    home.run('config rules tournament');
    const server = home.start('web --port 0 --no-open --json');
    try {
      const { url } = JSON.parse((await server.next(/.*\n/))[0]);
      const { lists, extras } = await (await fetch(`${url}site.json`)).json();
      expect(extras).toEqual({ rules: 'tournament' });
      expect(lists).toMatchObject([{ name: 'Club', isDefault: true }, { isDefault: false }]);
      expect(await (await fetch(`${url}lists/${lists[0].fileName}`)).text()).toContain('zorp');
    } finally {
      server.child.kill();
    }
    expect(home.run('web --export site').status).toBe(0);
    expect(readdirSync(home.path('site'))).not.toContain('lists');
    expect(readFileSync(home.path('site/site.json'), 'utf8')).not.toContain('Club');
  });

  it("a host offers the lists to its key's holder alone", async () => {
    const home = homeWithLists();
    const { url, key } = await runHost(home);
    const listsFor = async (secret: string) => {
      const headers = { authorization: `Bearer ${secret}` };
      return (await (await fetch(`${url}site.json`, { headers })).json()).lists;
    };
    const [club] = await listsFor(key);
    expect(club).toMatchObject({ name: 'Club', isDefault: true });
    expect(await (await fetch(`${url}lists/${club.fileName}`)).text()).toContain('zorp');
    expect(await listsFor('guest')).toEqual([]);
    for (const copy of readdirSync(home.path(COPIES))) {
      expect((await fetch(`${url}lists/${copy}`)).status).toBe(404);
    }
  });

  it('a damaged copy is refused', () => {
    const home = homeWithLists();
    for (const name of readdirSync(home.path(COPIES)).filter((each) => each.endsWith('.txt'))) {
      writeFileSync(home.path(`${COPIES}/${name}`), 'zor');
    }
    expect(home.run('check zorp').stderr).toContain('is damaged');
  });
});
