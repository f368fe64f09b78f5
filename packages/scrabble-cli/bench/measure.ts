import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const SCRABBLE = here('../dist/main.js');

const scratch = mkdtempSync(join(tmpdir(), 'tilerack-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchPath(name: string): string {
  return join(scratch, name);
}

/** So that a list is built again, and not read back. */
export function emptyCache(): void {
  rmSync(scratchPath('cache'), { recursive: true, force: true });
}

/** A file of the reference data: in `TILERACK_DATA`, or in `shared/data` beside the checkout. */
export function referenceData(name: string): string {
  const path = join(process.env.TILERACK_DATA ?? here('../../../../shared/data'), name);
  if (!existsSync(path)) throw new Error(`This needs ${path}. Set TILERACK_DATA to its folder.`);
  return path;
}

/** A reference position; an endgame has its exact value too. */
export interface Reference {
  readonly cgp: string;
  readonly value?: number;
}

export function referencePositions(name: string): Reference[] {
  const lines = readFileSync(referenceData(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Reference);
}

export interface Run {
  readonly milliseconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Extra certificates would triple the time of `node -e 0`, and flatter every ratio. */
const env = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  XDG_DATA_HOME: scratch,
  XDG_CACHE_HOME: scratchPath('cache'),
  XDG_CONFIG_HOME: scratch,
};

/** Times a fresh Node process by the wall clock: to its end, or until it prints `until`. */
export function runNode(args: readonly string[], input = '', until?: RegExp): Promise<Run> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env });
    const text = { stdout: '', stderr: '' };
    let seen: number | undefined;
    child.stdout.on('data', (chunk) => {
      text.stdout += chunk;
      if (until?.test(text.stdout)) seen ??= performance.now();
    });
    child.stderr.on('data', (chunk) => (text.stderr += chunk));
    child.stdin.end(input);
    child.on('error', reject).on('close', (status) => {
      if (status === 0) resolve({ milliseconds: (seen ?? performance.now()) - start, ...text });
      else reject(new Error(`${args.join(' ')} exited with ${status}: ${text.stderr}`));
    });
  });
}

const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

/** The most memory that a process held, in MB. */
export async function peakMegabytes(args: readonly string[], input = ''): Promise<number> {
  const { stderr } = await runNode(['--import', REPORT_PEAK, ...args], input);
  return Math.round(Number([...stderr.matchAll(/peak (\d+)/g)].at(-1)![1]) / 1024);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** A command's median time, and its ratio to that of `node -e 0`, which is run before each. The cache starts empty. */
export async function againstBareNode(
  runs: number,
  args: readonly string[],
  input = '',
  until?: RegExp,
): Promise<string> {
  const bare: number[] = [];
  const timed: number[] = [];
  for (let run = 0; run < runs; run++) {
    for (let i = 0; i < Math.ceil(15 / runs); i++)
      bare.push((await runNode(['-e', '0'])).milliseconds);
    emptyCache();
    timed.push((await runNode(args, input, until)).milliseconds);
  }
  const ratio = (median(timed) / median(bare)).toFixed(1);
  return `${median(timed).toFixed(0)} ms, ${ratio}× node -e 0 (${median(bare).toFixed(0)} ms)`;
}

/** The processor seconds that some work takes in this process. */
export function processorSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** One benchmark: how it is taken, and the code that takes it and reports each figure. */
export interface Benchmark {
  readonly method: string;
  run(report: (label: string, figure: string) => void): Promise<void>;
}
