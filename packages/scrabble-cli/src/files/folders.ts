import envPaths from 'env-paths';

/** The platform's folders for this user: `data`, `cache` and `config`. They may not exist yet. */
export function userFolder(kind: 'data' | 'cache' | 'config'): string {
  return envPaths('tilerack', { suffix: '' })[kind];
}
