import { type Command, Option } from 'commander';
import { wholeNumber } from '../../load/option-values.js';
import { addExample } from '../example.js';

/** Always the same, since a browser keeps each port's games apart. */
const PORT = 7315;

export function addWeb(program: Command): void {
  const command = program
    .command('web')
    .description('play in a browser')
    .argument('[file]', 'a GCG, a save or a CGP to open on the analysis board')
    .option('--port <n>', 'where to serve it; 0 is any free port', wholeNumber(0, 65_535), PORT)
    .option('--no-open', 'print the address, and open no browser')
    .addOption(new Option('--export <folder>', 'write it as a static site').conflicts('port'))
    .action(async (file: string | undefined) => {
      const { web } = await import('./web.js');
      await web(command.optsWithGlobals(), file);
    });
  addExample(command, 'web', 'web game.gcg', 'web --export public');
}
