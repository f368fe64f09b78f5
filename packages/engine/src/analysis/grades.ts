/**
 * `best`: nothing did better. `close`: the gap to the best is within the noise, or too small to
 * matter. `unproven`: either of those, on a rack that is only partly known, or a gap as wide as
 * a mistake that there was too little effort to prove. The rest are losses,
 * from the least to the worst. A play that was challenged off is at best a `slip`.
 *
 * @category Reviewing a game
 */
export type Grade = 'best' | 'close' | 'unproven' | 'slip' | 'mistake' | 'blunder';

/** A loss gets the first grade whose points or win chance it reaches. */
const LOSSES = [
  { grade: 'blunder', points: 40, wins: 0.2 },
  { grade: 'mistake', points: 15, wins: 0.07 },
  { grade: 'slip', points: 1, wins: 0.01 },
] as const;

/** Points that made no difference to the result count one grade less, down to a slip. */
export function gradeLoss(points: number, wins: number): Grade | undefined {
  const rank = LOSSES.findIndex((least) => points >= least.points || wins >= least.wins);
  if (rank < 0) return undefined;
  const slip = LOSSES.at(-1)!;
  return (LOSSES[wins < slip.wins ? rank + 1 : rank] ?? slip).grade;
}

/** Whether a gap is too wide to be called close, however little is sure of it. */
export function isWideGap(points: number, wins: number): boolean {
  const [, mistake] = LOSSES;
  return points >= mistake.points || wins >= mistake.wins;
}

export function isMistakeOrWorse(points: number, wins: number): boolean {
  const grade = gradeLoss(points, wins);
  return grade === 'mistake' || grade === 'blunder';
}
