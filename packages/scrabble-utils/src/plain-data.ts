// How the referee keeps its data to itself: it checks and copies what comes in, and copies or
// freezes what goes out.
import { ValueError } from '@tilerack/board-utils';

/** Freezes the referee's own data in place. Whatever is frozen already is taken to be so throughout. */
export function deepFreeze<T extends object>(data: T): T {
  if (Object.isFrozen(data)) return data;
  for (const part of Array.isArray(data) ? (data as unknown[]) : Object.values(data)) {
    if (typeof part === 'object' && part !== null) deepFreeze(part);
  }
  return Object.freeze(data);
}

export function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  if (!Array.isArray(value)) return false;
  // Unlike `every`, this visits the holes of a sparse array.
  for (const item of value) if (!isItem(item)) return false;
  return true;
}

export function isString(value: unknown): boolean {
  return typeof value === 'string';
}

export function isStringList(value: unknown): boolean {
  return isListOf(value, isString);
}

/** A wrong value, briefly, for a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'this array';
  return isRecord(value) ? 'this object' : String(value);
}

/** Throws "`what` must be `wanted`, not …" unless the value passes the test. */
export function checkValue(
  what: string,
  value: unknown,
  isRight: (value: unknown) => boolean,
  wanted: string,
): void {
  if (!isRight(value))
    throw new ValueError(`${what} must be ${wanted}, not ${describeValue(value)}.`);
}

/** Refuses a misspelt or misplaced field, which would otherwise have no effect. */
export function checkFields(what: string, data: object, fields: readonly string[]): void {
  for (const [field, value] of Object.entries(data)) {
    if (value === undefined || fields.includes(field)) continue;
    throw new ValueError(
      `There is no ${describeValue(field)} in ${what}. The fields are: ${fields.join(', ')}.`,
    );
  }
}

/** A shallow copy with only these fields, where they have a value, in the order that they had. */
export function pickFields<T extends object>(data: T, fields: readonly string[]): T {
  return Object.fromEntries(
    Object.entries(data).filter(([field, value]) => value !== undefined && fields.includes(field)),
  ) as T;
}
