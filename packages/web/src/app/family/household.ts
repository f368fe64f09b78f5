// What this household has settled: who is given what, and its own words.
import type { SavedGame } from '@tilerack/notation';
import type { TileSet } from '@tilerack/scoring';
import { changeSettings, settings } from '../settings/settings.js';
import { withHouseWords } from '@tilerack/session';

export const HEAD_STARTS = [0, 25, 50, 75, 100, 150, 200];
export const MULTIPLIERS = [1, 1.25, 1.5, 2, 3];

/** What one person is given in each of their games. */
export interface Help {
  readonly headStart: number;
  readonly multiplier: number;
  readonly hints: boolean;
}

/** Whatever is missing or damaged gives nothing. */
export function helpFor(name: string): Help {
  const stored = Object(settings.value.helps?.[name.toLowerCase()]) as Partial<Help>;
  return {
    headStart: HEAD_STARTS.find((each) => each === stored.headStart) ?? 0,
    multiplier: MULTIPLIERS.find((each) => each === stored.multiplier) ?? 1,
    hints: stored.hints !== false,
  };
}

export function changeHelp(name: string, change: Partial<Help>): void {
  changeSettings({
    helps: { ...settings.value.helps, [name.toLowerCase()]: { ...helpFor(name), ...change } },
  });
}

/** The house words for the tiles of that name. */
export function houseWords(tiles: TileSet['name']): string[] {
  const stored = settings.value.houseWords?.[tiles];
  return Array.isArray(stored) ? stored.filter((word) => typeof word === 'string') : [];
}

export function setHouseWords(tiles: TileSet['name'], words: readonly string[]): void {
  changeSettings({
    houseWords: { ...settings.value.houseWords, [tiles]: [...new Set(words)].sort() },
  });
}

export function withHouseholdWords(save: SavedGame): SavedGame {
  return withHouseWords(save, houseWords(save.game.rules.tileSet.name));
}
