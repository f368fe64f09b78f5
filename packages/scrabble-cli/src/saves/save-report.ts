/** How a try at saving went. */
export interface SaveReport {
  /** Why the game's own file could not be written, as a sentence. */
  readonly fault: string | undefined;
  /** The same for the GCG that is kept beside it. */
  readonly recordFault: string | undefined;
  /** The file that holds the game as it now stands, if one does. */
  readonly savedAt: string | undefined;
}

/**
 * A report in sentences, for when it differs from the one before.
 *
 * @param howToCopy - What the player does on this front end to save a copy, as in "type save FILE".
 */
export function describeSaveReport(
  { fault, recordFault, savedAt }: SaveReport,
  howToCopy: string,
): string {
  const fate = savedAt
    ? `It is saved in ${savedAt} instead.`
    : `It is NOT saved: ${howToCopy} to put it somewhere else.`;
  const faults = [fault && `${fault} The game goes on. ${fate}`, recordFault].filter(Boolean);
  return faults.join('\n') || `The game is saved in ${savedAt} again.`;
}
