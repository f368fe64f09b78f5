import { Option } from 'commander';

/** For the commands that open a GCG. */
export function agreedScoresOption(): Option {
  return new Option('--agreed-scores', "let a GCG's wrong scores stand, beside the true ones");
}
