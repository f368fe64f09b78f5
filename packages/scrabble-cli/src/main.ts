#!/usr/bin/env node
import { EXIT, isUserError, NegativeAnswer } from './files/errors.js';
import { endQuietlyOnClosedPipe, warn } from './terminal/output.js';
import { createProgram } from './program.js';

/** Prints an error as one sentence, and sets the exit status. */
function reportError(error: unknown): void {
  process.exitCode = error instanceof NegativeAnswer ? EXIT.negative : EXIT.badInput;
  if (isUserError(error)) return warn(error.message);
  warn(`The command failed: ${error instanceof Error ? error.message : String(error)}`);
  if (process.env.TILERACK_DEBUG) console.error(error);
}

endQuietlyOnClosedPipe();
createProgram().parseAsync().catch(reportError);
