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
const CHECKING_GAMES = 800;

const { values: options } = parseArgs({
  options: {
    tapes: { type: 'string', default: '6' },
    passes: { type: 'string', default: '3' },
    seed: { type: 'string', default: '1' },
  },
});
const [passes, seed] = [Number(options.passes), Number(options.seed)];
const engine = new Engine({ lexicon: await loadLexicon(), rules: TOURNAMENT_RULES });
engine.speedUp();
const tapes = Array.from({ length: Number(options.tapes) }, (_, tape) => {
  const trials = runTrials(engine.kernel, GAMES_PER_TAPE, seededRandom(seed + tape));
  report(`${trials.starts.length} trials`);
  return trials;
});
const weights = learnEvaluation(tapes, passes, seededRandom(seed));
const flags = `--tapes ${tapes.length} --passes ${passes} --seed ${seed}`;
writeFileSync(
  'src/evaluation/trained.ts',
  `// Written by: pnpm train:evaluation ${flags}\nexport const WEIGHTS =\n  '${packWeights(weights)}';\n`,
);
const { margin } = gainOverEquity(
  weights,
  runTrials(engine.kernel, CHECKING_GAMES, seededRandom(seed + tapes.length)),
);
report(
  `in other games, it foresees ${Math.sqrt(margin).toFixed(2)} points of the gaps between moves that equity misses`,
);
