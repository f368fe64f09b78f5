// The browser app as a host serves it. The user's lists may be under copyright, and anyone who can
// reach a host can load its app, so only a browser that has the host's key is offered them.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { extname } from 'node:path';
import type { Site } from '@tilerack/web';
import { listsToOffer, loadSite } from '../../load/site.js';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Each list's file gets a name that cannot be guessed without the key. */
function keyholdersSite(key: string, usualList: string | undefined): Promise<Site> {
  const lists = listsToOffer(usualList).map(([list, path]) => {
    const secret = createHmac('sha256', key).update(list.fileName).digest('hex');
    return [{ ...list, fileName: secret + extname(list.fileName) }, path] as const;
  });
  return loadSite({ lists });
}

/** Gives what answers a request for one of the app's files. The lists are those added by then. */
export async function openHostSite(
  usualList: string | undefined,
): Promise<(request: Request, key: string) => Promise<Response>> {
  const everyones = await loadSite();
  let keyholders: Site | undefined;
  return async ({ url, headers }, key) => {
    const { pathname } = new URL(url);
    const hasKey = (): boolean =>
      timingSafeEqual(digest(headers.get('authorization') ?? ''), digest(`Bearer ${key}`));
    const asksForLists = pathname === '/site.json' && hasKey();
    if (asksForLists) keyholders = await keyholdersSite(key, usualList);
    const site = ((asksForLists || pathname.startsWith('/lists/')) && keyholders) || everyones;
    const { body, ...head } = await site.respond(pathname, headers.get('accept-encoding') ?? '');
    return new Response(body as Uint8Array<ArrayBuffer>, head);
  };
}
