// Keeps the app's own files for playing offline. Word data is kept in IndexedDB instead.
// A new version waits until every tab has closed, or until the player asks for it.

/** Set by the build. */
declare const FILES: readonly string[];
/** The translations' files, by language. One is kept only once a page has spoken it. */
declare const TRANSLATIONS: Readonly<Record<string, string>>;
declare const VERSION: string;

/** The part of a service worker's scope that is used, since its types clash with the page's. */
interface Scope {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message' | 'fetch',
    listener: (event: {
      readonly request: Request;
      readonly data: 'activate' | { readonly language: string };
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;
/** Caches belong to the origin, which may hold this site in several folders. */
const PREFIX = `tilerack ${scope} `;
const CACHE = PREFIX + VERSION;
const MANIFEST_WAIT = 2000;

async function keepFiles(): Promise<void> {
  const requests = [...FILES, 'site.json'].map(
    (file) =>
      // The page is asked for by its folder, since some hosts redirect `index.html` there.
      new Request(scope + file.replace(/^index\.html$/, ''), {
        cache: file.startsWith('assets/') ? 'default' : 'no-cache',
      }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function keepTranslation(language: string): Promise<void> {
  const file = TRANSLATIONS[language];
  const cache = await caches.open(CACHE);
  if (file && !(await cache.match(scope + file, { ignoreVary: true })))
    await cache.add(scope + file);
}

/** The version before this one stays, for a game that is still open in another tab. */
async function dropOldFiles(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request: Request, file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  if (file === 'site.json') {
    // It changes with the languages installed, and not only with the app.
    const signal = AbortSignal.timeout(MANIFEST_WAIT);
    const fresh = await fetch(request, { signal }).catch(() => undefined);
    if (fresh?.ok) {
      await cache.put(scope + file, fresh.clone()).catch(() => undefined);
      return fresh;
    }
  }
  const from = file.startsWith('assets/') ? caches : cache;
  return (await from.match(scope + file, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepFiles()));
worker.addEventListener('activate', (event) =>
  event.waitUntil(dropOldFiles().then(() => worker.clients.claim())),
);
worker.addEventListener('message', (event) => {
  const { data } = event;
  event.waitUntil(data === 'activate' ? worker.skipWaiting() : keepTranslation(data.language));
});
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/, '')
    .replace(/^index\.html$/, '');
  const ours = ['', 'site.json', ...FILES].includes(file) || file.startsWith('assets/');
  if (ours) event.respondWith(answer(event.request, file));
});

export {};
