// The stored format, which docs/study.md describes.
import type { CardSource } from './card.js';
import { CardboxError } from './cardbox-error.js';
import { NO_SOURCES, type StoredCard } from './stored-card.js';

const VERSION = 1;
const HEADING = /^\ufeff?tilerack cardbox (\d+)(?: (\d+))?/;
const LIMIT_LINE = /^new-per-day\t(\d{1,7})\t(\d{1,15});\r?$/;

const NUMBER = String.raw`(\d{1,15})`;
const GRADE = String.raw`\d{1,15}:[1-4]x?`;
/** Anything but what marks damage: a control character, or a byte that was not UTF-8. */
const TEXT = String.raw`[^\0-\x1f\ufffd]`;
const CARD_FIELDS = [
  String.raw`([\w-]+ (?:anagram|hooks) ${TEXT}+)`,
  ...[NUMBER, NUMBER, NUMBER, NUMBER],
  `((?:${GRADE}(?: ${GRADE})*)?)`,
  NUMBER,
  `(${TEXT}*)`,
  String.raw`(\[[^\t]*\])`,
];
const CARD_LINE = new RegExp(`^${CARD_FIELDS.join('\t')};\r?$`);

/** The daily limit of new cards, and when it was set. */
export interface Limit {
  readonly cards: number;
  readonly set: number;
}

export const formatHeading = (lines: number): string => `tilerack cardbox ${VERSION} ${lines}\n`;

export const formatLimit = ({ cards, set }: Limit): string => `new-per-day\t${cards}\t${set};\n`;

export function formatCard(card: StoredCard): string {
  const { id, added, place, removed, due, grades, checked, answers, sources } = card;
  return `${[id, added, place, removed, due, grades, checked, answers, sources].join('\t')};\n`;
}

function areSources(text: string): boolean {
  try {
    return (JSON.parse(text) as CardSource[]).every(
      ({ reason, word, move, game, turn, cgp }) =>
        (reason === 'missed-bingo' || reason === 'phony') &&
        Number.isInteger(turn) &&
        [word, move, game, cgp].every((field) => typeof field === 'string'),
    );
  } catch {
    return false;
  }
}

export function parseCard(line: string): StoredCard | undefined {
  const fields = CARD_LINE.exec(line);
  if (!fields || (fields[9] !== NO_SOURCES && !areSources(fields[9]!))) return undefined;
  return {
    id: fields[1]!,
    added: Number(fields[2]),
    place: Number(fields[3]),
    removed: Number(fields[4]),
    due: Number(fields[5]),
    grades: fields[6]!,
    checked: Number(fields[7]),
    answers: fields[8]!,
    sources: fields[9]!,
  };
}

function damaged(cause: string): CardboxError {
  return new CardboxError('damaged-cardbox', `The cardbox is damaged: ${cause}.`);
}

/** Reads every line. A card may have several. */
export function parseLines(text: string): { cards: StoredCard[]; limits: Limit[] } {
  const [, version, written] = HEADING.exec(text) ?? [];
  if (Number(version) > VERSION) {
    throw new CardboxError('later-cardbox', 'A later Tilerack wrote this cardbox.');
  }
  if (Number(version) !== VERSION || written === undefined) {
    throw new CardboxError(
      'not-a-cardbox',
      `This is not a cardbox: it does not begin with "tilerack cardbox ${VERSION}" and a count.`,
    );
  }
  const lines = text.split('\n');
  const cards: StoredCard[] = [];
  const limits: Limit[] = [];
  for (let at = 1; at < lines.length; at++) {
    const line = lines[at]!;
    const card = parseCard(line);
    const limit = card ? null : LIMIT_LINE.exec(line);
    if (card) cards.push(card);
    else if (limit) limits.push({ cards: Number(limit[1]), set: Number(limit[2]) });
    // A last line with no end is an append that a crash cut off, before its answer was shown.
    else if (line.trim() && at < lines.length - 1) throw damaged(`line ${at + 1} is not a card`);
  }
  const found = cards.length + limits.length;
  if (found < Number(written)) throw damaged(`it is cut short, at ${found} of ${written} lines`);
  return { cards, limits };
}
