import { safeText } from '../../terminal/safe-text.js';
import { isCharacter } from '../../terminal/input.js';
import { dropLast } from '../../terminal/text.js';
import type { Mode } from './scene.js';
import { BOLD } from './theme.js';

const LONGEST_LINE = 200;

/** Asks for a line of text in the message area. */
export function askLine(
  question: string,
  answer: (text: string) => void,
  close: () => void,
  longest = LONGEST_LINE,
): Mode {
  let text = '';
  const add = (more: string): void => {
    text = (text + safeText(more)).slice(0, longest);
  };
  return {
    dress: (scene) => ({
      ...scene,
      cursor: undefined,
      clickSquare: undefined,
      clickRack: undefined,
      message: [{ text: question }, { text: `${text}_`, style: BOLD }],
      buttons: [
        ['enter', 'Done'],
        ['escape', 'Back'],
      ],
    }),
    press(key) {
      if (key === 'backspace') text = dropLast(text);
      else if (isCharacter(key)) add(key);
      else if (key === 'escape' || key === 'enter') close();
      if (key === 'enter' && text.trim() !== '') answer(text.trim());
    },
    paste: (pasted) => add(pasted.trim()),
  };
}
