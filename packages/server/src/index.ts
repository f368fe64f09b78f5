export { LIMITS } from './limits.js';
export type { Limits } from './limits.js';
export type { HostedWords, HostOptions, WordsRequest } from './options.js';
export { startHost } from './start-host.js';
export type { Host } from './start-host.js';
export { folderStore, memoryStore } from './store.js';
export type { Store } from './store.js';
