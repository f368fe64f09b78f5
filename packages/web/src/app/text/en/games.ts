import { catalogue, counted } from '../catalogue.js';

export const games = catalogue('games', {
  none: 'No games yet.',
  open: 'Open a file',
  backUp: 'Back up all',
  note: 'Games are kept on this device only. You can open a saved game, a GCG or a backup.',
  atRisk: 'The browser may clear them if it runs short of space, so back up the ones you care for.',
  unfinished: 'Unfinished',
  finished: 'Finished',
  showMore: 'Show more',
  actions: (title: string) => `Download or delete ${title}`,
  deleteQuestion: 'Delete this game?',
  deleteNote: 'It cannot be brought back.',
  added: (file: string, added: number, known: number) =>
    `${file}: added ${counted(added, 'game')}${known > 0 ? `; ${known} ${known === 1 ? 'was' : 'were'} here already` : ''}.`,
  addedAnalyses: (added: number) => `Added ${added} ${added === 1 ? 'analysis' : 'analyses'}.`,
  stoppedAt: (line: number) =>
    `The game is kept only as far as line ${line}, which cannot be followed.`,
  notKept:
    'The browser’s storage is full or switched off, so this lasts only until the page closes.',
  problem: (line: number, message: string) => `Line ${line}: ${message}`,
  badZip: 'It is not a whole zip file.',
  emptyZip: 'It holds no games.',
});
