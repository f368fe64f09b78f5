import { type Square, stepFrom } from '@tilerack/board-utils';
import { flattenDict } from '@tilerack/dicts-utils';
import { BLANK, rackTileOf, sortTiles } from '@tilerack/scoring';
import type { RuleSet, SeatView } from '@tilerack/scrabble-utils';
import { isCharacter } from '../../terminal/input.js';
import { type Attempt, Draft } from './draft.js';
import type { RackTile, Scene } from './scene.js';

const STEPS = {
  up: ['down', -1],
  down: ['down', 1],
  left: ['right', -1],
  right: ['right', 1],
} as const;

/** A person's hands: the order of their rack, and the tiles that they are trying on the board. */
export class Placing {
  readonly draft: Draft;
  /** Shuffled places for the sorted tiles. */
  #order: number[] | undefined;

  constructor(rules: RuleSet) {
    this.draft = new Draft(rules);
  }

  /** Starts afresh, as for a new rack. */
  reset(): void {
    this.draft.moveTo(this.draft.place);
    this.draft.clear();
    this.sort();
  }

  shuffle({ rules }: SeatView): void {
    this.#order = Array.from({ length: rules.rackSize }, Math.random);
  }

  sort(): void {
    this.#order = undefined;
  }

  /** The rack in its present order. */
  tiles({ rack, rules }: SeatView): string[] {
    return sortTiles(flattenDict(rack), rules.tileSet)
      .map((tile, index) => ({ tile, place: this.#order?.[index] ?? index }))
      .sort((a, b) => a.place - b.place)
      .map(({ tile }) => tile);
  }

  /** Takes a key that moves the cursor, the tiles or the rack. Gives false for any other. */
  press(key: string, view: SeatView): boolean {
    const { draft } = this;
    if (Object.hasOwn(STEPS, key)) {
      const [direction, steps] = STEPS[key as keyof typeof STEPS];
      draft.moveTo(stepFrom(draft.place, direction, steps));
    } else if (key === 'backspace') draft.back();
    else if (key === 'escape' && draft.text !== '') draft.clear();
    else if (key === '*') this.shuffle(view);
    else if (key === '/') this.sort();
    else if (key === ' ' && !draft.isWritten) draft.turn();
    else return isCharacter(key) && draft.type(key);
    return true;
  }

  /** The parts of a scene that show an attempt, and let it be changed with the mouse. */
  show(
    attempt: Attempt,
    view: SeatView,
  ): Pick<Scene, 'laid' | 'cursor' | 'focus' | 'rack' | 'clickSquare' | 'clickRack'> {
    const { laid, cursor } = attempt;
    const away = laid.filter(({ isLacking }) => !isLacking).map(({ tile }) => rackTileOf(tile));
    if (this.draft.text.endsWith(BLANK)) away.push(BLANK);
    const rack = this.tiles(view).map((tile): RackTile => {
      const at = away.indexOf(tile);
      if (at >= 0) away.splice(at, 1);
      return { tile, state: at >= 0 ? 'away' : undefined };
    });
    return {
      laid,
      cursor,
      focus: cursor,
      rack,
      clickSquare: (square) => this.#click(square, cursor),
      clickRack: (index) => {
        const { tile } = rack[index]!;
        this.draft.type(tile === BLANK ? tile : `[${tile}]`);
      },
    };
  }

  #click(square: Square, cursor: Square): void {
    const isHere = ({ row, col }: Square): boolean => row === square.row && col === square.col;
    if (isHere(this.draft.place) || isHere(cursor)) this.draft.turn();
    else this.draft.moveTo(square);
  }
}
