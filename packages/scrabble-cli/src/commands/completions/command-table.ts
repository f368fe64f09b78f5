import { RULE_SETS } from '@tilerack/scrabble-utils';
import type { Argument, Command, Option } from 'commander';

/** What a shell can offer for a value. */
export interface Values {
  readonly words: readonly string[];
  readonly files: boolean;
}

export interface OptionEntry {
  readonly flag: string;
  readonly description: string;
  /** Set if it takes a value. */
  readonly values?: Values;
}

export interface CommandEntry {
  /** Empty for the program itself, whose options every command takes. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionEntry[];
  readonly operands: Values;
}

/** The placeholders that stand for a path. */
const PATH = /^(file|in|out)$/i;

function optionEntry({
  long,
  flags,
  description,
  required,
  optional,
  argChoices,
}: Option): OptionEntry {
  const entry = { flag: long!, description };
  if (!required && !optional) return entry;
  if (long === '--rules')
    return { ...entry, values: { words: Object.keys(RULE_SETS), files: true } };
  const placeholder = /[<[](\w*)/.exec(flags)![1]!;
  return { ...entry, values: { words: argChoices ?? [], files: PATH.test(placeholder) } };
}

function operandsOf(operands: readonly Argument[]): Values {
  return {
    words: operands.flatMap(({ argChoices }) => argChoices ?? []),
    files: operands.some((operand) => PATH.test(operand.name())),
  };
}

/** The program and then its commands, as they are declared. */
export function commandTable(program: Command): CommandEntry[] {
  const help = program.createHelp();
  const commands = help.visibleCommands(program);
  const names = { words: commands.map((command) => command.name()), files: false };
  return [program, ...commands].map((command) => ({
    name: command === program ? '' : command.name(),
    description: command.description(),
    options: (command === program ? help.visibleOptions(program) : command.options).map(
      optionEntry,
    ),
    operands:
      command === program || command.name() === 'help'
        ? names
        : operandsOf(command.registeredArguments),
  }));
}
