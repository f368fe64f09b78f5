// A position's key is two sums of these, one for each fact about it, so plays can be added in any order.

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The half of a key that picks a place in the table. */
export function placeHash(fact: number): number {
  return scramble(fact + 0x3c6ef372);
}

/** The half that tells positions in one place apart. */
export function checkHash(fact: number): number {
  return scramble(Math.imul(fact, 0x2545f491) ^ 0x1b873593);
}
