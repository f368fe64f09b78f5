import { addElement, setAttributes } from './dom.js';
import { keyLetter } from './input.js';
import { nameBlank, type State, takeBack } from './state.js';

/** Adds the dialog that asks for a blank's letter. The result opens or closes it to suit the state. */
export function createBlankDialog(parent: Element, state: State, commit: () => void): () => void {
  const dialog = addElement(parent, 'dialog', { class: 'tr-dialog' });
  const answer = (letter?: string): void => {
    nameBlank(state, letter);
    commit();
  };
  let pressedOutside = false;
  dialog.addEventListener('cancel', () => answer());
  dialog.addEventListener('pointerdown', ({ target }) => (pressedOutside = target === dialog));
  dialog.addEventListener('click', ({ target }) => pressedOutside && target === dialog && answer());
  dialog.addEventListener('keydown', (event) => {
    event.stopPropagation();
    const letter = event.ctrlKey || event.metaKey ? undefined : keyLetter(state, event.key);
    if (state.config.tileSet.tiles.some(({ tile }) => tile === letter)) answer(letter);
  });

  function open(): void {
    const { labels, tileSet } = state.config;
    pressedOutside = false;
    dialog.replaceChildren();
    setAttributes(dialog, { 'aria-label': labels.chooseLetter });
    const body = addElement(dialog, 'div');
    addElement(body, 'p').textContent = labels.chooseLetter;
    const addButton = (name: string, text: string, act: () => void): void => {
      const button = addElement(body, 'button', { type: 'button', class: name });
      button.textContent = text;
      button.addEventListener('click', act);
    };
    for (const { tile } of tileSet.tiles) addButton('tr-choice', tile, () => answer(tile));
    addButton('tr-take-back', labels.takeBack, () => {
      takeBack(state, state.asking ? [state.asking] : []);
      commit();
    });
    dialog.showModal();
  }

  return () => {
    if (state.asking && !dialog.open) open();
    else if (!state.asking && dialog.open) dialog.close();
  };
}
