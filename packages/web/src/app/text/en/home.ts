import { catalogue } from '../catalogue.js';

export const home = catalogue('home', {
  tagline: 'Scrabble with nothing to sign up for',
  computer: 'Play the computer',
  computerNote: 'From beginner to master',
  friends: 'Play with friends',
  friendsNote: 'Two to four, on this device',
  unfinished: 'Carry on',
  more: 'More',
  games: 'Your games',
  settings: 'Settings',
  about: 'How to play',
  install: 'Install the app',
  updateReady: 'A new version is ready.',
  update: 'Update',
  yourTurn: 'Your turn',
  turnOf: (name: string) => `${name} to play`,
  won: (name: string) => `${name} won`,
  tied: 'A tie',
});
