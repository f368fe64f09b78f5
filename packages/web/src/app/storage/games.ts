import { signal } from '@preact/signals';
import { formatSave, type SavedGame } from '@tilerack/notation';
import { database, type StoredGame } from './database.js';
import { writeLocal } from './local.js';

/** Games that the browser would not store, kept until the page closes. */
export const unsavedGames = signal<Readonly<Record<string, StoredGame>>>({});

/** Rises whenever this tab or another stores or deletes a game. */
export const gameChanges = signal(0);

const tabs = new BroadcastChannel('tilerack.games');
tabs.addEventListener('message', () => gameChanges.value++);

/** Calls back when another tab writes that game, until the function that it gives is called. */
export function onWrittenElsewhere(id: string, listener: () => void): () => void {
  const hear = ({ data }: MessageEvent): void => void (data === id && listener());
  tabs.addEventListener('message', hear);
  return () => tabs.removeEventListener('message', hear);
}

const askFirst = (event: Event): void => event.preventDefault();

function settle(id: string, unsaved: StoredGame | undefined): void {
  const games = { ...unsavedGames.peek() };
  if (unsaved) games[id] = unsaved;
  else delete games[id];
  unsavedGames.value = games;
  // Closing or reloading the page would lose them.
  if (Object.keys(games).length > 0) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
  gameChanges.value++;
}

/** Every game, the latest first. */
export async function listGames(): Promise<StoredGame[]> {
  const stored = await database()
    .then((db) => db.getAll('games'))
    .catch(() => []);
  const unsaved = unsavedGames.peek();
  return [...Object.values(unsaved), ...stored.filter(({ id }) => !unsaved[id])].sort((a, b) =>
    b.summary.saved.localeCompare(a.summary.saved),
  );
}

/** One game, if it is on this device. */
export async function findGame(id: string): Promise<StoredGame | undefined> {
  const stored = await database()
    .then((db) => db.get('games', id))
    .catch(() => undefined);
  const unsaved = unsavedGames.peek()[id];
  return unsaved && unsaved.revision >= (stored?.revision ?? 0) ? unsaved : stored;
}

/**
 * Stores a game's next state. Where the browser refuses, it joins `unsavedGames`.
 *
 * @param last - The record as this tab last read or wrote it.
 * @returns The new record, or nothing if another tab has written since `last`.
 */
export async function storeGame(
  last: Pick<StoredGame, 'id' | 'revision' | 'openRacks'>,
  save: SavedGame,
): Promise<StoredGame | undefined> {
  const { id, revision, openRacks } = last;
  const { game, seats, saved = new Date().toISOString() } = save;
  const players = game.setup.players.map((name, seat) => ({
    name,
    score: game.scores[seat]!,
    isBot: seats?.[seat]?.bot !== undefined,
  }));
  const { isOver, winners, position } = game;
  const summary = { players, onTurn: position.onTurn, isOver, winners, saved };
  const record: StoredGame = {
    version: 1,
    id,
    revision,
    openRacks,
    summary,
    text: formatSave(save),
  };
  const next = { ...record, revision: revision + 1 };
  try {
    // The check and the write are one transaction, so no other tab comes between them.
    const { store, done } = (await database()).transaction('games', 'readwrite');
    done.catch(() => undefined);
    if (((await store.get(id))?.revision ?? revision) !== revision) return undefined;
    await Promise.all([store.put(next, id), done]);
  } catch {
    settle(id, record);
    return record;
  }
  settle(id, undefined);
  tabs.postMessage(id);
  return next;
}

/** Stores a game that is new to this device, and gives its id. */
export async function addGame(save: SavedGame, { openRacks = false } = {}): Promise<string> {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  // Plain HTTP has no `storage`.
  navigator.storage?.persist?.().catch(() => undefined);
  await storeGame({ id, revision: 0, openRacks }, save);
  return id;
}

/** Deletes a game, and the draft that went with it. */
export async function deleteGame(id: string): Promise<void> {
  await database()
    .then((db) => db.delete('games', id))
    .catch((error: unknown) => {
      if (!unsavedGames.peek()[id]) throw error;
    });
  for (const kind of ['draft', 'clock']) writeLocal(`${kind}.${id}`, undefined);
  settle(id, undefined);
  tabs.postMessage(null);
}
