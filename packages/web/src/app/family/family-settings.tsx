import './family.css';
import X from 'lucide-preact/x';
import type { JSX } from 'preact';
import { changeSettings, settings } from '../settings/settings.js';
import { family as text } from '../text/en/family.js';
import { Toggle } from '../ui/controls.js';
import { houseWords, setHouseWords } from './household.js';

/** The house words, and whether obscenities may be offered. Both are for new games. */
export function FamilySettings(): JSX.Element {
  const buttons = Object.keys(settings.value.houseWords ?? {}).flatMap((tiles) =>
    houseWords(tiles).map((word, at, words) => (
      <button
        class="small"
        aria-label={text.removeWord(word)}
        onClick={() => setHouseWords(tiles, words.toSpliced(at, 1))}
      >
        {word} <X size={16} />
      </button>
    )),
  );
  return (
    <section class="card">
      <h2>{text.houseWords}</h2>
      <p class="soft">{text.houseWordsNote}</p>
      {buttons.length > 0 && <div class="house-words">{buttons}</div>}
      <Toggle
        label={text.obscenities}
        checked={settings.value.obscenities}
        onChange={(obscenities) => changeSettings({ obscenities })}
      />
    </section>
  );
}
