import { ValueError } from '@tilerack/board-utils';
import { GERMAN_TILES, rackTileOf, SPANISH_TILES } from '@tilerack/scoring';
import {
  CLASSIC_RULES,
  createView,
  Game,
  judgePlay,
  SIMPLE_RULES,
  withTileSet,
} from '@tilerack/scrabble-utils';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMove, formatTypedMove, parseCgp, parseTiles, parseTypedMove } from './index.js';

const SPANISH = withTileSet(CLASSIC_RULES, SPANISH_TILES);

/** A position with only row 8 filled, which is given as in CGP. */
function seat(rack: string | string[], row8 = '15', rules = CLASSIC_RULES) {
  const { board } = parseCgp(`${'15/'.repeat(7)}${row8}${'/15'.repeat(7)} / 0/0 0`);
  const tiles = Array.isArray(rack) ? rack : parseTiles(rack, rules.tileSet);
  return createView({ rules, board, racks: [tiles] });
}
const read = (text: string, view) => formatMove(parseTypedMove(text, view));

describe('case', () => {
  it.each([
    ['quiz', 'QUIZ'],
    ['QUIZ', 'QUIZ'],
    ['Quiz', 'QUIZ'],
    ['QUiZ', 'QUiZ'],
    ['qUIZ', 'qUIZ'],
    ['QU?IZ', 'QUiZ'],
    ['qu?iz', 'QUiZ'],
    ['Qu?Iz', 'QUiZ'],
    ['?Quiz', 'qUIZ'],
  ])('%s means %s when the rack has every letter and a blank', (typed, meant) => {
    expect(read(`8h ${typed}`, seat('QUIZ?AB'))).toBe(`8H ${meant}`);
  });

  it('ß among capitals is no blank', () => {
    const view = seat('STRASE?', '15', withTileSet(CLASSIC_RULES, GERMAN_TILES));
    expect(read('8H MAßE', view)).toBe('8H mASSE');
  });
});

describe('tiles on the board', () => {
  it.each(['8G WORD', '8g w..d', '8G W(OR)D', '8G w(o)rd', '8G Word'])(
    '%s plays through them',
    (text) => {
      expect(read(text, seat('WDORABC', '7Or6'))).toBe('8G W..D');
    },
  );

  it.each([
    ['8G WARD', 'H8 holds O, not A'],
    ['8G W(AR)D', 'H8 holds O, not A'],
    ['8G WO(RD)', 'gap at J8'],
    ['8G W(ORD', 'unmatched parenthesis'],
    ['8G WOR?', 'after its ?'],
    ['7 6 right WD', 'write 8H WORD'],
  ])('%s is refused', (text, cause) => {
    expect(() => read(text, seat('WDORABC', '7Or6'))).toThrow(cause);
  });

  it('are stepped over by ROW COL DIRECTION LETTERS', () => {
    const view = seat('WDSEABC', '7OR6', SIMPLE_RULES);
    expect(read('7 6 right wd', view)).toBe('8G W..D');
    expect(read('7 7 RIGHT e', view)).toBe('8H ..E');
    expect(read('0 0 down cab', view)).toBe('A1 CAB');
  });
});

describe('a blank that was not asked for', () => {
  it('leaves the premium to the real tile', () => {
    expect(read('8D pipes', seat('PIES?AB'))).toBe('8D PIpES');
    expect(read('8H stops', seat('STOP?AB'))).toBe('8H sTOPS');
  });

  it('leaves the square of a cross word to the real tile', () => {
    expect(read('9E pap', seat('PA?BCDE', '6AT7'))).toBe('9E pAP');
  });

  it('is not used when it would not be enough', () => {
    expect(read('8H quiz', seat('UI?ABCD'))).toBe('8H QUIZ');
  });

  it('on a partly known rack, is used only for a letter that has run out', () => {
    const game = new Game({ players: ['Ann', 'Bo'], racks: 'recorded' });
    game.setRack(0, ['?', 'J']);
    expect(read('8H jazz', game.view())).toMatch(/JA(Zz|zZ)/);
    expect(read('8H jam', game.view())).toBe('8H JAM');
  });
});

describe('long tiles and accents', () => {
  it('are typed as they are written', () => {
    expect(read('8H Chiño', seat('[CH]IÑOCHA', '15', SPANISH))).toBe('8H [CH]IÑO');
    expect(read('8H an\u0303adió', seat('AÑADIOS', '15', SPANISH))).toBe('8H AÑADIO');
  });

  it('C and H do not stand in for a second CH', () => {
    expect(read('8H chocho', seat('[CH]CHOO?A', '15', SPANISH))).toBe('8H [ch]O[CH]O');
  });

  it('are exchanged by what the rack holds', () => {
    expect(read('exchange ll', seat('[LL]LABCDE', '15', SPANISH))).toBe('-[LL]');
    expect(read('exchange ll', seat('[LL]LLBCDE', '15', SPANISH))).toBe('-LL');
    expect(read('exchange ll b', seat('[LL]LLBCDE', '15', SPANISH))).toBe('-[LL]B');
  });
});

it.each([CLASSIC_RULES, SPANISH])('whatever is printed types back as the same move', (rules) => {
  const faces = rules.tileSet.tiles
    .filter(({ count }) => count >= 4 || rules === SPANISH)
    .map(({ tile }) => tile);
  const square = fc.record({ face: fc.constantFrom(...faces), blank: fc.boolean() });
  let marked = 0;
  fc.assert(
    fc.property(fc.array(square, { minLength: 1, maxLength: 4 }), fc.nat(4), (squares, cut) => {
      const laid = squares.map(({ face, blank }) => (blank ? face.toLowerCase() : face));
      // The rack also holds the letters that its blanks stand for, as far as it has room.
      const spare = squares.filter(({ blank }) => blank).map(({ face }) => face);
      const rack = [...laid.map(rackTileOf), ...spare, ...'EEEEEE'].slice(0, 7);
      const fits = (tile: string) =>
        rack.filter((each) => each === tile).length <=
        (rules.tileSet.tiles.find((kind) => kind.tile === tile)?.count ?? 2) - Number(tile === 'A');
      fc.pre(rack.every(fits));
      const view = seat(rack, '7A7', rules);
      const before = Math.min(cut, laid.length);
      const tiles = laid.toSpliced(before, 0, '.');
      const place = { type: 'play', row: 7, col: 7 - before, direction: 'right' } as const;
      const { play } = judgePlay(view.board, { ...place, tiles }, rules);
      const text = formatTypedMove(play, view);
      marked += Number(text.includes('?'));
      expect(parseTypedMove(text, view)).toEqual(play);
      const exchange = { type: 'exchange', tiles: rack.slice(0, cut + 1) } as const;
      expect(parseTypedMove(formatTypedMove(exchange, view), view)).toEqual(exchange);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(marked).toBeGreaterThan(100);
});

it('any text gives a move or one of our errors', () => {
  const pieces = [
    '8H ',
    'h8 ',
    '-',
    'exchange ',
    '7 7 down ',
    '99 ',
    'ZZ9 ',
    ...'?.()[] aAñßÉ\u0303\0😀',
    'CH',
    'll',
  ];
  const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
  const views = [seat('[CH]A??ÑLE', '7A7', SPANISH), seat('AELCHBD', '7A7', SIMPLE_RULES)];
  let accepted = 0;
  fc.assert(
    fc.property(text, fc.constantFrom(...views), (typed, view) => {
      try {
        parseTypedMove(typed, view);
        accepted++;
      } catch (error) {
        expect(error).toBeInstanceOf(ValueError);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(10);
});
