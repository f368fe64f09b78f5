import { Argument, type Command } from 'commander';
import { addExample } from '../example.js';

export function addCompletions(program: Command): void {
  const command = program
    .command('completions')
    .description('print a script that lets a shell complete commands and options')
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish']))
    .action(async (shell: 'bash' | 'zsh' | 'fish') => {
      const { printCompletions } = await import('./scripts.js');
      printCompletions(shell, program);
    });
  addExample(command, 'completions bash');
}
