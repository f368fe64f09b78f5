import type { Command } from 'commander';

/** Ends a command's help with examples, each given without the leading `scrabble`. */
export function addExample(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  scrabble ${example}`);
  const heading = examples.length > 1 ? 'Examples' : 'Example';
  return command.addHelpText('after', [`\n${heading}:`, ...lines].join('\n'));
}
