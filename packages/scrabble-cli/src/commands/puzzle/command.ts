import type { Command } from 'commander';
import { addExample } from '../example.js';

export function addPuzzle(program: Command): void {
  const command = program
    .command('puzzle')
    .description("find the best play in today's position, or that of --seed")
    .argument('[move...]', 'your answer, to be ranked')
    .option('--reveal', 'list the best plays')
    .option('--obscenities', 'let the board and the answers hold them')
    .option('--plain', 'print only text')
    .action(async (move: string[]) => {
      const { solvePuzzle } = await import('../../ui/puzzle/solve-puzzle.js');
      await solvePuzzle(move.join(' '), command.optsWithGlobals());
    });
  addExample(command, 'puzzle', 'puzzle --seed 7 --reveal');
}
