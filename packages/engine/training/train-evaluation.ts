// Learns the evaluation by self-play, and writes it into the engine's source.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom, TOURNAMENT_RULES } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { Engine } from '../src/engine.js';
import { packWeights } from '../src/evaluation/network.js';
import { gainOverEquity, learnEvaluation } from './learn-evaluation.js';
import { report } from './report.js';
import { runTrials } from './trials.js';

/** Games are played and learnt from so many at a time, which keeps each tape small. */
const GAMES_PER_TAPE = 4000;
/** For each game learnt from, so many others check the result. */
const CHECKING_SHARE = 0.04;

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '80000' },
    passes: { type: 'string', default: '2' },
    seed: { type: 'string', default: '1' },
  },
});
const [games, passes, seed] = [Number(options.games), Number(options.passes), Number(options.seed)];
const engine = new Engine({ lexicon: await loadLexicon(), rules: TOURNAMENT_RULES });
engine.speedUp();
const tapes = Array.from({ length: Math.ceil(games / GAMES_PER_TAPE) }, (_, tape) => {
  const count = Math.min(GAMES_PER_TAPE, games - tape * GAMES_PER_TAPE);
  const trials = runTrials(engine.kernel, count, seededRandom(seed + tape));
  report(`${trials.starts.length} trials`);
  return trials;
});
const weights = learnEvaluation(tapes, passes, seededRandom(seed));
const flags = `--games ${games} --passes ${passes} --seed ${seed}`;
writeFileSync(
  'src/evaluation/trained.ts',
  `// Written by: pnpm train:evaluation ${flags}\nexport const WEIGHTS =\n  '${packWeights(weights)}';\n`,
);
const { margin } = gainOverEquity(
  weights,
  runTrials(engine.kernel, CHECKING_SHARE * games, seededRandom(seed + tapes.length)),
);
report(
  `in other games, it foresees ${Math.sqrt(Math.max(0, margin)).toFixed(2)} points of the gaps between moves that equity misses`,
);
