// The first screen's settings for an even game. What a person is given is kept under their name.
import type { FairTableOptions } from '../../load/options.js';
import {
  type Choices,
  HEAD_STARTS,
  type Help,
  HINT_WORDS,
  HINTS,
  MULTIPLIERS,
  NO_HELP,
  OBSCENITIES,
  RACKS,
} from './choices.js';
import { neighbour, setting } from './fields.js';
import type { Field } from './form.js';

function peopleAmong(players: readonly string[]): string[] {
  const names = players.map((name) => name.trim());
  return [...new Set(names.filter((name) => name !== '' && !/^bot:/i.test(name)))];
}

function helpFor({ helps }: Choices, name: string): Help {
  return (
    helps.find((help) => help.name.toLowerCase() === name.toLowerCase()) ?? { name, ...NO_HELP }
  );
}

/** Makes the rows for a game of these players. They show one person at a time. */
export function fairTableFields(choices: Choices, players: readonly string[]): () => Field[] {
  const people = peopleAmong(players);
  let [shown] = people;
  const personFields = (name: string): Field[] => {
    const help = helpFor(choices, name);
    if (!choices.helps.includes(help)) choices.helps.push(help);
    return [
      {
        label: 'Player',
        value: name,
        about: 'The next three rows are for this player, in all their games.',
        step: (by) => (shown = neighbour(people, name, by)),
      },
      setting(help, 'headStart', '  Head start', HEAD_STARTS),
      setting(help, 'multiplier', '  Points', MULTIPLIERS),
      setting(help, 'hints', '  Hints', HINTS),
    ];
  };
  return () => [
    ...(shown === undefined ? [] : personFields(shown)),
    setting(choices, 'hintWords', 'Hint words', HINT_WORDS),
    setting(choices, 'racks', 'Racks', RACKS),
    setting(choices, 'obscenities', 'Rude words', OBSCENITIES),
  ];
}

/** Who is given what, in a line; or what can be given, if nobody is. */
export function describeFairTable(choices: Choices, players: readonly string[]): string {
  const given = peopleAmong(players).flatMap((name) => {
    const { headStart, multiplier, hints } = helpFor(choices, name);
    const parts = [
      headStart !== NO_HELP.headStart && `+${headStart}`,
      multiplier !== NO_HELP.multiplier && multiplier,
      hints !== NO_HELP.hints && 'no hints',
    ].filter(Boolean);
    return parts.length > 0 ? `${name}: ${parts.join(', ')}.` : [];
  });
  return given.join(' ') || 'A head start, more points, hints and open racks.';
}

/** The flags that these settings stand for. */
export function fairTableOptions(choices: Choices, players: readonly string[]): FairTableOptions {
  const helps = peopleAmong(players).map((name) => ({ ...helpFor(choices, name), name }));
  const figures = (figure: (help: Help) => string): string | undefined =>
    helps.map((help) => `${help.name}=${figure(help)}`).join(',') || undefined;
  const hinted = helps.filter(({ hints }) => hints === 'yes').map(({ name }) => name);
  const { hintWords, racks, obscenities } = choices;
  return {
    headStart: figures(({ headStart }) => headStart),
    multiplier: figures(({ multiplier }) => multiplier.slice('x'.length)),
    hintsFor: hinted.length < helps.length ? hinted.join(',') : undefined,
    hintWords: hintWords === 'everyday' || hintWords === 'all' ? hintWords : undefined,
    openRacks: racks === 'open',
    obscenities: obscenities === 'offered',
  };
}
