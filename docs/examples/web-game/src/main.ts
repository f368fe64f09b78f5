import { rackTileOf } from '@tilerack/scoring';
import { type Action, Game, placedTiles, type Play, playFromTiles } from '@tilerack/scrabble-utils';
import { loadLexicon } from '@tilerack/words-en';
import { Draft } from './draft.js';
import { byId, draw } from './draw.js';
import { expert } from './expert.js';

const YOU = 0;
const seed = Number(new URLSearchParams(location.search).get('seed')) || undefined;
const game = new Game({ players: ['You', 'Expert'], words: await loadLexicon(), seed });
const actions = byId('actions') as HTMLFieldSetElement;
let draft = new Draft(game.view(YOU));

const laidPlay = (): Play => playFromTiles(draft.view.board, draft.laid);

/** Makes a move for whoever is on turn, and tells what it was. */
function move(action: Action): string {
  const name = game.setup.players[game.position.onTurn];
  const { play } = game.move(action);
  draft = new Draft(game.view(YOU));
  if (play) return `${name} played ${play.words[0]!.word} for ${play.score}.`;
  return `${name} ${action.type === 'pass' ? 'passed' : 'exchanged'}.`;
}

async function takeTurn(action: Action): Promise<string> {
  const told = [move(action)];
  draw(draft);
  if (!game.isOver) told.push(move(await expert.chooseMove(game.view())));
  const result =
    game.winners.length > 1 ? 'A tie.' : ['You win!', 'Expert wins.'][game.winners[0]!];
  return [...told, game.isOver ? `Game over. ${result}` : ''].join(' ');
}

function preview(): string {
  if (draft.laid.length === 0) return 'Click a square, again to turn. Then type, or click tiles.';
  const { words, unknownWords, score } = game.preview(laidPlay());
  if (unknownWords.length > 0) return `Not in the word list: ${unknownWords.join(', ')}.`;
  return `${words.map(({ word }) => word).join(', ')} for ${score}.`;
}

async function hint(): Promise<string> {
  const best = await expert.chooseMove(draft.view);
  if (best.type === 'exchange') return `Expert would exchange ${best.tiles.join(' ')}.`;
  if (best.type !== 'play') return 'Expert would pass.';
  draft.laid = placedTiles(best);
  return preview();
}

function recall(): string {
  while (draft.laid.length > 0) draft.takeBack();
  return preview();
}

/** Shows what a step says. The referee's refusals are sentences for the player, so they are too. */
async function show(step: () => string | Promise<string>): Promise<void> {
  if (actions.disabled) return;
  actions.disabled = true;
  try {
    byId('message').textContent = await step();
  } catch (error) {
    byId('message').textContent = (error as Error).message;
  }
  actions.disabled = game.isOver;
  draw(draft);
}

const steps = {
  play: () => takeTurn(laidPlay()),
  exchange: () =>
    draft.laid.length === 0
      ? 'Lay the tiles to exchange on the board first.'
      : takeTurn({ type: 'exchange', tiles: draft.laid.map(({ tile }) => rackTileOf(tile)) }),
  pass: () => takeTurn({ type: 'pass' }),
  recall,
  hint,
  board: preview,
  rack: preview,
};
for (const [id, step] of Object.entries(steps)) byId(id).onclick = () => show(step);

onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || actions.disabled) return;
  if (event.key === 'Backspace') draft.takeBack();
  else if (/^[a-z]$/i.test(event.key)) draft.lay(event.key.toUpperCase());
  else if (event.key !== 'Enter' || draft.laid.length === 0) return;
  event.preventDefault();
  void show(event.key === 'Enter' ? steps.play : preview);
};

actions.disabled = false;
await show(preview);
