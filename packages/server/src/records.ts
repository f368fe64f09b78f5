// What a host stores beside its games' saves. Each record names its format and its version.
import * as v from 'valibot';
import { newSecret } from './secrets.js';
import type { Store } from './store.js';

const VERSION = 1;
const secret = v.pipe(v.string(), v.minLength(32));
/** A token for each seat but a bot's, and one for the watchers. */
const tokens = v.object({ seats: v.array(v.nullable(secret)), watch: secret });
const chatLine = v.object({ id: v.number(), seat: v.number(), text: v.string(), time: v.string() });

const SCHEMAS = {
  'tilerack-host': v.object({ key: secret }),
  'tilerack-uptime': v.object({ periods: v.array(v.tuple([v.number(), v.number()])) }),
  'tilerack-room': v.object({
    tokens,
    chat: v.array(chatLine),
    // The tokens that the next game began with, so that one replaced there is not given out here.
    rematch: v.optional(v.object({ id: v.string(), player: v.number(), tokens })),
  }),
};

type Format = keyof typeof SCHEMAS;
type RecordOf<F extends Format> = v.InferOutput<(typeof SCHEMAS)[F]>;
export type RoomRecord = RecordOf<'tilerack-room'>;
export type Tokens = RoomRecord['tokens'];

export const ROOMS = 'rooms';
export const roomName = (id: string): string => `${ROOMS}/${id}.json`;
export const saveName = (id: string): string => `games/${id}.json`;

export function formatRecord<F extends Format>(format: F, record: RecordOf<F>): string {
  return `${JSON.stringify({ format, version: VERSION, ...record })}\n`;
}

/** The error never quotes the text, which holds secrets. */
export async function readRecord<F extends Format>(
  store: Store,
  name: string,
  format: F,
): Promise<RecordOf<F> | undefined> {
  const text = await store.read(name);
  if (text === undefined) return undefined;
  let json: { format?: unknown; version?: unknown };
  try {
    json = Object(JSON.parse(text)) as typeof json;
  } catch {
    json = {};
  }
  if (json.format === format && Number(json.version) > VERSION) {
    throw new Error(`${name} was written by a newer Tilerack. Update Tilerack to open it.`);
  }
  const { success, output } = v.safeParse(SCHEMAS[format], json);
  if (success && json.format === format && json.version === VERSION) return output as RecordOf<F>;
  throw new Error(`${name} is damaged.`);
}

/** The host's key, which is made at its first start. */
export async function loadKey(store: Store): Promise<string> {
  const stored = await readRecord(store, 'host.json', 'tilerack-host');
  if (stored) return stored.key;
  const key = newSecret();
  await store.write('host.json', formatRecord('tilerack-host', { key }));
  return key;
}
