import type { Player } from '@tilerack/scrabble-utils';

let worker: Worker | undefined;

/** Thinks in a worker. A view and a move are plain data, so they are posted as they are. */
export const expert: Player = {
  chooseMove: (view) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL('./expert.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message ?? 'The worker did not load.'));
      worker.postMessage(view);
    }),
};
