// The shape of all that a client may send.
import { type Language, TILE_SETS } from '@tilerack/scoring';
import { RULE_LIMITS } from '@tilerack/scrabble-utils';
import { TableError } from '@tilerack/session';
import { TEXT_LIMITS } from '@tilerack/session/remote';
import { z } from 'zod';

const LONGEST_WORD = RULE_LIMITS.boardSide * RULE_LIMITS.tileLength;
const MINUTES_IN_A_YEAR = 525_600;
/** Control characters, halves of a pair, and those that turn the text after them around. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

const text = (most: number) =>
  z
    .string()
    .trim()
    .min(1, 'It is empty')
    .refine((value) => [...value].length <= most, `It may have up to ${most} characters`)
    .refine((value) => !NOT_TEXT.test(value), 'It must be one line of plain text');

const word = text(LONGEST_WORD);
const seat = z.int().min(0);
const tiles = z.array(z.string().max(2 * RULE_LIMITS.tileLength)).max(RULE_LIMITS.boardSide);
const play = z.object({
  type: z.literal('play'),
  row: z.int(),
  col: z.int(),
  direction: z.enum(['right', 'down']),
  tiles,
});
const action = z.discriminatedUnion('type', [
  play,
  z.object({ type: z.literal('exchange'), tiles }),
  z.object({ type: z.enum(['pass', 'challenge', 'resign', 'undo', 'agree', 'decline']) }),
  z.object({
    type: z.literal('allow'),
    words: z.array(word).max(RULE_LIMITS.rackSize + 1),
    play: play.optional(),
  }),
]);

export const REQUESTS = {
  game: z.strictObject({
    players: z.array(text(TEXT_LIMITS.name)).min(2).max(RULE_LIMITS.players),
    rules: z.union([text(100), z.record(z.string(), z.unknown())]).optional(),
    language: z.enum(Object.keys(TILE_SETS) as Language[]).optional(),
    words: text(200).optional(),
    clock: z.number().positive().max(MINUTES_IN_A_YEAR).optional(),
    hints: z.boolean().optional(),
  }),
  action: z
    .object({ version: z.int(), move: word.optional(), action: action.optional() })
    .refine((body) => !body.move !== !body.action, 'Give either a "move" or an "action"'),
  hints: z.object({ top: z.int().min(1).max(100).default(10) }),
  word: z.object({ word }),
  chat: z.object({ text: text(TEXT_LIMITS.chatLine) }),
  link: z.object({ seat: seat.nullable() }),
  end: z.object({ seat: seat.optional() }),
  hello: z.object({ token: z.string(), room: z.boolean().optional() }),
};

export type ActionBody = z.infer<typeof REQUESTS.action>;

/** An empty body is an empty object. */
export function parseRequest<Body>(schema: z.ZodType<Body>, body: string): Body {
  let json: unknown;
  try {
    json = JSON.parse(body || '{}');
  } catch {
    throw new TableError('bad-request', 'The request is not JSON.');
  }
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const place = path.length > 0 ? `"${path.join('.')}"` : 'The request';
  throw new TableError('bad-request', `${place} is refused. ${message.slice(0, 200)}.`);
}
