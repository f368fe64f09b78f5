import type { Command } from 'commander';
import { print } from '../../terminal/output.js';
import { type CommandEntry, commandTable, type OptionEntry, type Values } from './command-table.js';

type Table = readonly CommandEntry[];

/** The same in all three shells, for text with no backslash. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Shell code that finds the command among the words before the cursor, for bash and zsh. */
function findCommand([program]: Table, words: string): string {
  return `  for word in ${words}; do
    case $word in ${program!.operands.words.join('|')}) command=$word; break ;; esac
  done`;
}

/** Shell code that offers an option's values, then options, then operands, for bash and zsh. */
function chooseOffer(
  table: Table,
  offer: (values: Values, entry?: CommandEntry) => string,
  offerOptions: (options: readonly OptionEntry[]) => string,
): string {
  const afterOption = table.flatMap(({ name, options }) =>
    options.flatMap(({ flag, values }) =>
      values ? `    ${name || '*'}:${flag}) ${offer(values)}; return ;;` : [],
    ),
  );
  const byCommand = table.map((entry) => {
    const options = [...(entry.name ? entry.options : []), ...table[0]!.options];
    return `    ${entry.name}:-*) ${offerOptions(options)} ;;\n    ${entry.name}:*) ${offer(entry.operands, entry)} ;;`;
  });
  return [
    '  case $command:$previous in',
    ...afterOption,
    '  esac',
    '  case $command:$current in',
    ...byCommand,
    '  esac',
  ].join('\n');
}

function bash(table: Table): string {
  const offer = ({ words, files }: Values): string =>
    `_scrabble_offer '${words.join(' ')}'${files ? ' -f' : ''}`;
  return `_scrabble_offer() {
  local match
  [[ $2 ]] && compopt -o filenames 2>/dev/null
  while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen -W "$1" $2 -- "$current")
}
_scrabble() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} command= word
  COMPREPLY=()
${findCommand(table, '"${COMP_WORDS[@]:1:COMP_CWORD-1}"')}
${chooseOffer(table, offer, (options) => offer({ words: options.map(({ flag }) => flag), files: false }))}
}
complete -F _scrabble scrabble`;
}

function zsh(table: Table): string {
  const describe = (pairs: string[]): string =>
    `offers=(${pairs.map(quoted).join(' ')}); _describe scrabble offers`;
  const offer = ({ words, files }: Values, entry?: CommandEntry): string =>
    entry?.name === ''
      ? describe(table.slice(1).map(({ name, description }) => `${name}:${description}`))
      : `compadd -- ${words.join(' ')}${files ? '; _files' : ''}`;
  return `#compdef scrabble
_scrabble() {
  local current=\${words[CURRENT]} previous=\${words[CURRENT-1]} command= word
  local -a offers
${findCommand(table, '${words[1,CURRENT-1]}')}
${chooseOffer(table, offer, (options) => describe(options.map(({ flag, description }) => `${flag}:${description}`)))}
}
if [[ $funcstack[1] == _scrabble ]]; then _scrabble "$@"; else compdef _scrabble scrabble; fi`;
}

function fish(table: Table): string {
  const offer = ({ words, files }: Values): string =>
    `${files ? '-F' : '-f'}${words.length > 0 ? ` -a '${words.join(' ')}'` : ''}`;
  const noCommandYet = `not __fish_seen_subcommand_from ${table[0]!.operands.words.join(' ')}`;
  const lines = table.flatMap(({ name, description, options, operands }) => {
    const when = name && `-n '__fish_seen_subcommand_from ${name}' `;
    return [
      ...(name
        ? [`-n '${noCommandYet}' -a ${name} -d ${quoted(description)}`, when + offer(operands)]
        : ['-f']),
      ...options.map(
        ({ flag, description, values }) =>
          `${when}-l ${flag.slice(2)}${values ? ` -r ${offer(values)}` : ''} -d ${quoted(description)}`,
      ),
    ];
  });
  return lines.map((line) => `complete -c scrabble ${line}`).join('\n');
}

const SCRIPTS = { bash, zsh, fish };

/** `scrabble completions`. */
export function printCompletions(shell: keyof typeof SCRIPTS, program: Command): void {
  print(SCRIPTS[shell](commandTable(program)));
}
