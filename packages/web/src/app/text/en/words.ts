import { catalogue } from '../catalogue.js';

export const words = catalogue('words', {
  preparing: 'Getting the words ready…',
  downloadFailed: 'The word list could not be downloaded. Check your connection.',
  meaningsFailed: 'The meanings could not be downloaded. Check your connection.',
  stopped: 'The part of the app that reads word lists stopped.',
  missingList: (name: string) =>
    `This game uses the word list ${name}, which is not here. You can add it in the settings.`,
  missingLanguage: (tiles: string) =>
    `This site has no word list for the ${tiles} tiles. You can add your own in the settings.`,
  useStandard: 'Use the standard list',
});
