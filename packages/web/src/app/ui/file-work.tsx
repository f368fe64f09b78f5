import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../text/explain.js';
import { Notice } from './controls.js';

/** What came of reading a file. */
export interface Report {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** Files being read, and what came of the last ones. */
export interface FileWork {
  readonly isBusy: boolean;
  readonly reports: readonly Report[];
  take(files: readonly File[]): Promise<void>;
}

/** Reads chosen files one by one. One that fails is named with its cause, and the others go on. */
export function useFileWork(
  read: (file: File, chosen: readonly File[]) => Promise<Report[]>,
): FileWork {
  const [reports, setReports] = useState<Report[] | undefined>([]);
  async function take(files: readonly File[]): Promise<void> {
    setReports(undefined);
    const all: Report[] = [];
    for (const file of files) {
      const failed = (error: unknown): Report[] => [
        { text: `${file.name}: ${explain(error)}`, isProblem: true },
      ];
      all.push(...(await read(file, files).catch(failed)));
    }
    setReports(all);
  }
  return { isBusy: !reports, reports: reports ?? [], take };
}

/** Each report as a notice. */
export function Reports({ reports }: { readonly reports: readonly Report[] }): JSX.Element {
  return (
    <>
      {reports.map(({ text, isProblem }) => (
        <Notice problem={isProblem}>{text}</Notice>
      ))}
    </>
  );
}
