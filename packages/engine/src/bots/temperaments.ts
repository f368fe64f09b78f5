/** How a person of some level plays. */
export interface Temperament {
  /** Which tier of everyday words they know, from 0 for the smallest to 1 for the largest. */
  readonly reading: number;
  /** By length, the share that they know of the words met only in word games. */
  readonly gameWords: readonly number[];
  /** Scales what they know where no list of everyday words exists. */
  readonly ungraded: number;
  /** The chance of spotting a two-tile play that makes one word. */
  readonly sight: number;
  /** What each further tile multiplies that chance by. */
  readonly perTile: number;
  /** And each further word. */
  readonly perCrossWord: number;
  /** How much they care about the tiles that they keep, from 0 to 1. */
  readonly foresight: number;
  /** The chance of challenging a word that they do not know, when being wrong costs something. */
  readonly suspicion: number;
}

/** Tuned so that two of a kind average about 200, 280 and 350 points on the default list. */
export const TEMPERAMENTS = {
  beginner: {
    reading: 0.25,
    gameWords: [0],
    ungraded: 0.2,
    sight: 0.145,
    perTile: 0.9,
    perCrossWord: 0.4,
    foresight: 0,
    suspicion: 0.1,
  },
  casual: {
    reading: 0.5,
    gameWords: [0, 0, 0.4, 0.05, 0],
    ungraded: 0.4,
    sight: 0.2,
    perTile: 0.85,
    perCrossWord: 0.6,
    foresight: 0.3,
    suspicion: 0.2,
  },
  club: {
    reading: 0.75,
    gameWords: [0, 0, 1, 0.7, 0.15, 0.05, 0.02],
    ungraded: 0.6,
    sight: 0.36,
    perTile: 0.85,
    perCrossWord: 0.8,
    foresight: 0.8,
    suspicion: 0.3,
  },
} as const satisfies Record<string, Temperament>;
