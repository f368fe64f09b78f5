export const WORDS =
  'at ta as cat cats act tax ax ex exacts retinas stainer retains za qi it'.replaceAll(' ', '\n');

/** A missed bingo, a partial rack, an unknown rack, and a word that comes off. */
export function record({ name = 'Ann', note = 'Too hasty.' } = {}) {
  return [
    `#player1 ann ${name}`,
    '#player2 bo Bo',
    `#title Final: ${name}`,
    '>ann: AEINRST 8G AT +4 4',
    `#note ${note}`,
    '>bo: CV 8F C.. +5 5',
    '>ann:  - +0 4',
    '>bo: AEIOVWX G8 .W +9 14',
    '>bo: AEIOVWX -- -9 5',
  ].join('\n');
}
