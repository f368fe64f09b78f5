// These files load at every start, so each declares its command and imports the work with `import()`.
import type { Command } from 'commander';
import { addAnalyze } from './analyze.js';
import { addCheck } from './check.js';
import { addCompletions } from './completions.js';
import { addConvert } from './convert.js';
import { addDefine } from './define.js';
import { addEndgame } from './endgame.js';
import { addMoves } from './moves.js';
import { addPlay } from './play.js';
import { addPuzzle } from './puzzle.js';
import { addRecord } from './record.js';
import { addReplay } from './replay.js';
import { addResume } from './resume.js';
import { addSelfplay } from './selfplay.js';
import { addSimulate } from './simulate.js';
import { addStats } from './stats.js';
import { addWords } from './words.js';

/** The subcommands, in the order of `--help`. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  // Playing
  addPlay,
  addResume,
  addRecord,
  addPuzzle,
  addStats,
  // Words
  addCheck,
  addWords,
  addDefine,
  // Analysis
  addMoves,
  addSimulate,
  addEndgame,
  addAnalyze,
  addSelfplay,
  // Files
  addReplay,
  addConvert,
  // The shell
  addCompletions,
];
