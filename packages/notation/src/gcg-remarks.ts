// What GCG has no line for travels as a tagged note, which every other program can read.

export type RemarkTag = 'resigns' | 'allowed word' | 'unknown words';

const REMARK = /^\[(resigns|allowed word|unknown words)\] (\S.*)$/;

export function formatRemark(tag: RemarkTag, value: string): string {
  return `[${tag}] ${value}`;
}

export function parseRemark(note: string): { tag: RemarkTag; value: string } | undefined {
  const match = REMARK.exec(note);
  return match ? { tag: match[1] as RemarkTag, value: match[2]! } : undefined;
}
