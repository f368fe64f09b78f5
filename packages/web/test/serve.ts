import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { openSite, type SiteResponse } from '../src/index.js';

export const wordPackage = (language: string) =>
  fileURLToPath(new URL(`../../words-${language}`, import.meta.url));

/** Serves the built app from a sub-folder, on loopback. */
export async function serveSite(languages = ['en']) {
  const site = await openSite({ wordPackages: languages.map(wordPackage) });
  const folder = '/games/tilerack';
  const served = {
    url: '',
    /** Each path asked for, with the bytes of the body sent. */
    requests: [] as { path: string; bytes: number }[],
    /** Changes an answer. Giving nothing drops the connection. */
    alter: (_path: string, response: SiteResponse): SiteResponse | undefined => response,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
  const server = createServer(async ({ url = '', headers }, response) => {
    const path = url.startsWith(`${folder}/`) ? url.slice(folder.length) : '/outside';
    const answer = served.alter(path, await site.respond(path, headers['accept-encoding']));
    served.requests.push({ path, bytes: answer?.body.length ?? 0 });
    if (answer) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  served.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}/`;
  return served;
}
