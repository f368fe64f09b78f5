#!/usr/bin/env node
import { reportError } from './io/errors.js';
import { endQuietlyOnClosedPipe } from './io/output.js';
import { createProgram } from './program.js';

endQuietlyOnClosedPipe();
createProgram().parseAsync().catch(reportError);
