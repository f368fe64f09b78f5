import './family.css';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../settings/settings.js';
import { family as text } from '../text/en/family.js';
import { Select, Toggle } from '../ui/controls.js';
import { changeHelp, HEAD_STARTS, helpFor, MULTIPLIERS } from './household.js';

function Person({ name }: { readonly name: string }): JSX.Element {
  const { headStart, multiplier, hints } = helpFor(name);
  return (
    <fieldset class="card help">
      <legend class="clipped">{name}</legend>
      <Select
        label={text.headStart}
        value={headStart}
        options={HEAD_STARTS.map((points) => [
          points,
          points > 0 ? text.points(points) : text.noHeadStart,
        ])}
        onChange={(value) => changeHelp(name, { headStart: Number(value) })}
      />
      <Select
        label={text.multiplier}
        value={multiplier}
        options={MULTIPLIERS.map((times) => [
          times,
          times > 1 ? text.times(times) : text.noMultiplier,
        ])}
        onChange={(value) => changeHelp(name, { multiplier: Number(value) })}
      />
      <Toggle
        label={text.hints}
        checked={hints}
        onChange={(value) => changeHelp(name, { hints: value })}
      />
    </fieldset>
  );
}

function summaryOf(name: string): string {
  const { headStart, multiplier, hints } = helpFor(name);
  const given = [
    headStart > 0 && `+${headStart}`,
    multiplier > 1 && `×${multiplier}`,
    !hints && text.noHints,
  ];
  return given.some(Boolean) ? [name, ...given].filter(Boolean).join(' ') : '';
}

/** Folded away in a new game's form: what each of these people is given. It changes the settings. */
export function FairTable({ people }: { readonly people: readonly string[] }): JSX.Element {
  return (
    <details>
      <summary>
        {text.fairTable}{' '}
        <small class="clipped">{people.map(summaryOf).filter(Boolean).join(' · ')}</small>
      </summary>
      <div class="stack">
        {people.map((name) => (
          <Person name={name} />
        ))}
        <Select
          label={text.hintWords}
          value={settings.value.hintWords}
          options={Object.entries(text.hintWordChoices)}
          onChange={(hintWords) => changeSettings({ hintWords })}
        />
      </div>
    </details>
  );
}
