import { TableError } from '@tilerack/session';
import { formatLink, parseLink } from '@tilerack/session/remote';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openHost } from './host.js';

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('__proto__', -1, 1e99, [], {}),
);
/** Mostly what is wanted, so that requests get past their first check. */
const mostly = (...wanted: unknown[]) =>
  fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...wanted) }, { weight: 1, arbitrary: odd });
const tiles = fc.array(mostly('A', 'E', 'e', '?', '.', 'CH', 'constructor'), { maxLength: 4 });
const play = fc.record({
  type: mostly('play'),
  row: mostly(7, 0, 99),
  col: mostly(7, -3),
  direction: mostly('right', 'down'),
  tiles,
});
const action = fc.oneof(
  play,
  fc.record({
    type: mostly('exchange', 'pass', 'undo', 'agree', 'decline', 'challenge', 'rack'),
    tiles,
  }),
  fc.record(
    { type: mostly('allow'), words: fc.array(mostly('zx', 'a b')), play },
    { requiredKeys: ['type', 'words'] },
  ),
);
const BODIES = {
  actions: fc.oneof(
    fc.record({ action }),
    fc.record({ move: mostly('-', '-E', '-7', '8H AE', 'Z99 A', '8H [', '8H ..') }),
  ),
  hints: fc.record({ top: mostly(1, 0) }),
  check: fc.record({ word: mostly('qi', 'ß') }),
  define: fc.record({ word: mostly('qi') }),
  chat: fc.record({ text: mostly('Hello') }),
  rematch: odd,
  links: fc.record({ seat: mostly(null, 9) }),
  end: fc.record({ seat: mostly(9, -1) }),
};
const newGame = fc.record(
  {
    players: fc.array(mostly('Ann', 'bot:', 'bot:nobody'), { minLength: 1, maxLength: 5 }),
    rules: fc.oneof(
      mostly('simple', 'tournament'),
      fc.dictionary(
        fc.constantFrom('extends', 'rackSize', 'layout', 'tileSet', 'ending'),
        mostly('simple', 3),
      ),
    ),
    clock: mostly(1, 1e-9),
  },
  { requiredKeys: ['players'] },
);

test('any request gets an answer or one of our own errors', async () => {
  const { call, deal, key, logged, listen } = await openHost({
    limits: { requestsPerSecond: 1e6 },
  });
  let game = await deal({ hints: true });
  const seen = new Set<number>();
  const request = fc.oneof(
    ...Object.entries(BODIES).map(([path, body]) => ({
      weight: path === 'actions' ? 8 : 1,
      arbitrary: fc.tuple(fc.constant(path), body),
    })),
    { weight: 3, arbitrary: fc.tuple(fc.constant('new'), newGame) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom('new', ...Object.keys(BODIES)), odd) },
  );
  const property = fc.asyncProperty(request, fc.nat(1), async ([path, body], seat) => {
    const { version, isOver } = await game.get(seat);
    if (isOver) game = await deal({ hints: true });
    const sent = path === 'actions' && typeof body === 'object' ? { version, ...body } : body;
    const secret = ['new', 'links', 'end'].includes(path) ? key : game.tokens[seat];
    const answer = await call(secret, path === 'new' ? 'games' : `games/${game.id}/${path}`, sent);
    if (path === 'links' && answer.status === 200) game = await deal();
    seen.add(answer.status);
    expect([answer.status < 500, logged]).toEqual([true, []]);
    if (answer.status >= 400)
      expect(answer.body).toMatchObject({ code: expect.any(String), message: expect.any(String) });
  });
  await fc.assert(property, {
    seed: 1,
    numRuns: import.meta.env.MODE === 'full' ? 3000 : 300,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(expect.arrayContaining([200, 201, 400, 403, 422]));
  for (const hello of fc.sample(odd, { seed: 1, numRuns: 30 })) {
    expect([4400, 4401]).toContain(await listen(game.id, JSON.stringify(hello)).closed);
  }
}, 600_000);

test('a mangled link is read as a link or refused as one', () => {
  const link = formatLink({ site: 'https://example.org/a/', id: 'g4me', token: 't0ken' });
  const outcomes = new Set<string>();
  const mangle = fc.property(
    fc.nat(link.length),
    fc.nat(3),
    fc.string({ unit: 'binary', maxLength: 2 }),
    (at, cut, put) => {
      try {
        const read = parseLink(link.slice(0, at) + put + link.slice(at + cut));
        expect(parseLink(formatLink(read))).toEqual(read);
        outcomes.add('read');
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        outcomes.add(error.code);
      }
    },
  );
  fc.assert(mangle, { seed: 1, numRuns: 2000 });
  expect([...outcomes].sort()).toEqual(['bad-link', 'read']);
  expect(parseLink(` <${link}>.\n`)).toEqual(parseLink(link));
});
