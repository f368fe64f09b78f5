import { button, html } from './elements.js';

/** What the keys, the buttons and a swipe can do. A step is a turn from 0, or the final position. */
export interface Stepper {
  readonly last: number;
  goTo(step: number): void;
  stepBy(change: number): void;
  choose(index: number): void;
  switchMove(): void;
}

const SWIPE_PIXELS = 40;

export function createControls(stepper: Stepper): {
  element: HTMLElement;
  show(step: number, name: string): void;
} {
  const slider = html('input', { type: 'range', min: 0, max: stepper.last, 'aria-label': 'Turn' });
  slider.addEventListener('input', () => stepper.goTo(slider.valueAsNumber));
  const back = button({ 'aria-label': 'Previous turn' }, () => stepper.stepBy(-1), '‹');
  const on = button({ 'aria-label': 'Next turn' }, () => stepper.stepBy(1), '›');
  return {
    element: html('nav', { 'aria-label': 'Turns' }, back, slider, on),
    show(step, name) {
      slider.value = String(step);
      slider.setAttribute('aria-valuetext', name);
      back.setAttribute('aria-disabled', String(step === 0));
      on.setAttribute('aria-disabled', String(step === stepper.last));
    },
  };
}

export function listenForKeys(stepper: Stepper): void {
  const actions: Readonly<Record<string, () => void>> = {
    arrowleft: () => stepper.stepBy(-1),
    arrowright: () => stepper.stepBy(1),
    home: () => stepper.goTo(0),
    end: () => stepper.goTo(stepper.last),
    b: () => stepper.switchMove(),
  };
  addEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const act = /^[1-9]$/.test(key)
      ? () => stepper.choose(Number(key) - 1)
      : actions[key.toLowerCase()];
    if (!act || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    act();
  });
}

export function listenForSwipes(board: SVGElement, stepper: Stepper): void {
  let start: PointerEvent | undefined;
  board.addEventListener('pointerdown', (event) => (start = event));
  board.addEventListener('pointerup', ({ clientX, clientY }) => {
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    start = undefined;
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down)))
      stepper.stepBy(-Math.sign(across));
  });
}
