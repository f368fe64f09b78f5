import type { Command } from 'commander';
import { addExample } from '../example.js';

export function addLists(program: Command): void {
  const command = program
    .command('lists')
    .description('show, add and remove your own word lists')
    .argument('[action]', 'add FILE, or remove NAME')
    .argument('[file]')
    .option('--name <name>', 'what to call a list; by default, after its file')
    .action(async (action?: string, subject?: string) => {
      const { lists } = await import('./lists.js');
      await lists(action, subject, command.optsWithGlobals());
    });
  addExample(command, 'lists add words.txt --name club', 'lists remove club');
}
