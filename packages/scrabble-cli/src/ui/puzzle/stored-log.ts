import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@tilerack/lexicon';
import { PuzzleLog } from '@tilerack/session';
import { causeOf } from '../../files/errors.js';
import { userFolder } from '../../files/folders.js';
import { writeUserFile } from '../../files/write-file.js';
import { warn } from '../../terminal/output.js';

/** The user's tries and streak. A file that cannot be read is left as it is, and puzzles go on without it. */
export class StoredLog {
  log = new PuzzleLog();
  readonly #path = join(userFolder('data'), 'puzzles.json');
  #isUsable = true;

  constructor() {
    this.#attempt(() => this.#read());
  }

  /** Reads the file again first, since another window may have written it. */
  change(make: (log: PuzzleLog) => void): void {
    this.#attempt(() => this.#read());
    make(this.log);
    this.#attempt(() => {
      mkdirSync(userFolder('data'), { recursive: true });
      writeUserFile(this.#path, this.log.toString());
    });
  }

  #read(): void {
    if (existsSync(this.#path)) this.log = new PuzzleLog(decodeText(readFileSync(this.#path)));
  }

  #attempt(job: () => void): void {
    try {
      if (this.#isUsable) job();
    } catch (error) {
      this.#isUsable = false;
      warn(`Tries are not being remembered in ${this.#path}: ${causeOf(error)}`);
    }
  }
}
