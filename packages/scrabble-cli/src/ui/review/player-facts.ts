import type { ReviewPlayer } from './review.js';

/** A player's summary as labelled figures, for the text and the page alike. */
export function factsOf(player: ReviewPlayer): [label: string, value: string][] {
  const { turns, graded, partial, good, equityLost, missedBingos, unknownWords } = player;
  const facts: ([string, string] | false)[] = [
    [
      'Turns analysed',
      `${graded} of ${turns}${partial > 0 ? `, ${partial} on a partial rack` : ''}`,
    ],
    graded > partial && [
      'Best or close',
      `${good} of ${graded - partial}${partial > 0 ? ' on a whole rack' : ''}`,
    ],
    graded > 0 && [
      'Equity lost',
      `${equityLost.toFixed(0)} (${(equityLost / graded).toFixed(1)} a turn)`,
    ],
    graded > 0 && ['Win chance lost', `${player.winPercentLost.toFixed(0)}% in all`],
    ['Bingos', `${player.bingos} played, ${missedBingos} missed`],
    unknownWords.length > 0 && ['Not in the list', unknownWords.join(', ')],
  ];
  return facts.filter((fact) => fact !== false);
}
