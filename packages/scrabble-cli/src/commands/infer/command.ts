import type { Command } from 'commander';
import { turnOption } from '../positions/position-options.js';
import { addExample } from '../example.js';

export function addInfer(program: Command): void {
  const command = program
    .command('infer')
    .description("say what the other player's last move suggests that they kept")
    .argument('<file>', 'a saved game or a GCG')
    .addOption(turnOption().makeOptionMandatory())
    .action(async (file: string) => {
      const { infer } = await import('./infer.js');
      await infer(file, command.optsWithGlobals());
    });
  addExample(command, 'infer round2.gcg --turn 2');
}
