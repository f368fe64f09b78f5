/** Fetches one of a package's data files from wherever a bundler put it. */
export async function loadData(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  // Development servers answer an unknown path with the application's page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(`The word data at ${url.href} is missing (HTTP status ${response.status}).`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
