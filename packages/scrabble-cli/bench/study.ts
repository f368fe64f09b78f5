import { mkdirSync, writeFileSync } from 'node:fs';
import { searchWords } from '@tilerack/lexicon';
import { TILE_SETS } from '@tilerack/scoring';
import { Cardbox, cardsFromWords } from '@tilerack/study';
import { loadLexicon } from '@tilerack/words-en';
import {
  againstBareNode,
  type Benchmark,
  peakMegabytes,
  SCRABBLE,
  scratchPath,
} from './measure.js';

const CARDS = 50_000;
const DAYS_AGO = [300, 297, 280, 220, 200];
const DAY = 86_400_000;

export const study: Benchmark = {
  method: `The median wall time of 11 runs of scrabble study, up to its first question, with ${CARDS} cards of ${DAYS_AGO.length} grades each; then peak memory.`,
  async run(report) {
    const list = { lexicon: await loadLexicon(), tileSet: TILE_SETS.en, language: 'en' };
    const found = [7, 8, 9].flatMap((length) => searchWords(list.lexicon, { length }));
    const words = found.map(({ word }) => word);
    const cards = cardsFromWords(words, 'anagram', list).cards.slice(0, CARDS);
    const now = Date.now();
    const cardbox = new Cardbox();
    const added = cardbox.add(cards, now - 365 * DAY);
    cards.forEach((card, at) => {
      DAYS_AGO.forEach((days, nth) => {
        const grade = (at + nth) % 23 === 0 ? 'again' : 'good';
        cardbox.grade(card, grade, now - days * DAY + ((at * 7919) % CARDS) * 1000);
      });
    });
    mkdirSync(scratchPath('tilerack'), { recursive: true });
    writeFileSync(scratchPath('tilerack/cardbox.txt'), cardbox.format());
    const args = [SCRABBLE, 'study'];
    const time = await againstBareNode(11, args, ':quit\n', /left\)/);
    const due = cardbox.plan('en', now).due.length;
    report(`${added} cards, ${due} due`, `${time}, ${await peakMegabytes(args, ':quit\n')} MB`);
  },
};
