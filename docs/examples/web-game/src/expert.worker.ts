import { createBot, Engine } from '@tilerack/engine';
import type { SeatView } from '@tilerack/scrabble-utils';
import { loadLexicon, loadSlurs } from '@tilerack/words-en';

const expert = Promise.all([loadLexicon(), loadSlurs()]).then(([lexicon, avoid]) =>
  createBot('expert', { engine: new Engine({ lexicon }), avoid }),
);

onmessage = ({ data: view }: MessageEvent<SeatView>) =>
  expert.then((bot) => postMessage(bot.chooseMove(view))).catch(reportError);
