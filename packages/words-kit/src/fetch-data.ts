/** The word package that this is bundled into, filled in by its build. */
declare const WORD_PACKAGE: string;

/** Fetches one of a package's data files from wherever a bundler put it. */
export async function loadData(url: URL): Promise<Uint8Array> {
  // Vite's development server moves a dependency's code into its cache, and leaves the data behind.
  const href = url.href.replace('/node_modules/.vite/data/', `/node_modules/${WORD_PACKAGE}/data/`);
  const response = await fetch(href);
  // Development servers answer an unknown path with the application's page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(
      `The word data at ${href} was not found. Check that your bundler copies ${WORD_PACKAGE}'s data files.`,
    );
  }
  return new Uint8Array(await response.arrayBuffer());
}
