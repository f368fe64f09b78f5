import type { ComponentType } from 'preact';
import type { Address } from './router.js';

/** A screen is given its address. It is made anew when the name or an argument changes. */
export type Screen = ComponentType<Address>;

/** Each screen, by the first part of its address, but for home and `game`, which load with the app. */
export const ROUTES: Readonly<Record<string, () => Promise<Screen>>> = {
  new: async () => (await import('../new-game/new-game.js')).NewGame,
  link: async () => (await import('../online/open-link.js')).LinkScreen,
  linked: async () => (await import('../online/link-game.js')).LinkGame,
  host: async () => (await import('../online/host-screen.js')).HostScreen,
  join: async () => (await import('../online/hosted-game.js')).HostedGame,
  games: async () => (await import('../games/games.js')).Games,
  review: async () => (await import('../review/review-screen.js')).ReviewScreen,
  analysis: async () => (await import('../analysis/analysis-screen.js')).AnalysisScreen,
  'look-back': async () => (await import('../family/look-back.js')).LookBack,
  puzzle: async () => (await import('../puzzle/puzzle-screen.js')).PuzzleScreen,
  stats: async () => (await import('../stats/stats-screen.js')).StatsScreen,
  words: async () => (await import('../search/search-screen.js')).SearchScreen,
  study: async () => (await import('../study/study-screen.js')).StudyScreen,
  settings: async () => (await import('../settings/settings-screen.js')).SettingsScreen,
  help: async () => (await import('../help/help.js')).HelpScreen,
};
