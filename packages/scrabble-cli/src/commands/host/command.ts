import type { Command } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

/** Always the same, so that links outlast a restart. */
const PORT = 7316;

export function addHost(program: Command): void {
  const command = program
    .command('host')
    .description('host games for people on other machines')
    .option('--port <n>', 'where to listen; 0 is any free port', wholeNumber(0, 65_535), PORT)
    .option('--listen <address>', "by default, this machine's address on the home network")
    .option('--public-url <url>', 'what links begin with, behind a proxy')
    .option('--change-words', 'go on with games whose word list is missing or has changed')
    .action(async () => {
      const { host } = await import('./host.js');
      await host(command.optsWithGlobals());
    });
  addExample(command, 'host', 'host --listen 127.0.0.1 --public-url https://scrabble.example.org');
}
