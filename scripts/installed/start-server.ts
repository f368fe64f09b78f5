import assert from 'node:assert/strict';
import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts a command that serves, and waits for the `{url}` that its `--json` prints. */
export async function startServer(
  program: string,
  args: readonly string[],
  options: SpawnOptionsWithoutStdio,
): Promise<{ origin: string; key?: string; stop(): Promise<unknown> }> {
  const child = spawn(program, args, { ...options, timeout: 600_000 });
  const ended = once(child, 'close');
  const stop = (): Promise<unknown> => (child.kill(), ended);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  try {
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
    assert(typeof line === 'string', `${args.join(' ')} ended: ${stderr}`);
    const { url, key } = JSON.parse(line) as { url: string; key?: string };
    const { origin, hostname } = new URL(url);
    assert(['127.0.0.1', 'localhost'].includes(hostname), `${origin} is not on loopback.`);
    return { origin, key, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
