// One measured process: reads a text list, builds its graph, and prints what it took as JSON.
import { readFileSync } from 'node:fs';
import { buildLexicon, decodeText, parseWordList } from '@tilerack/lexicon';

const file = process.argv[2] ?? '';
const language = /** @type {import('@tilerack/scoring').Language} */ (process.argv[3]);
const { words } = parseWordList(decodeText(readFileSync(file)), language);
const start = performance.now();
const { nodes } = buildLexicon(words, { tileSet: language });
const buildMs = performance.now() - start;
const peakMb = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ words: words.length, nodes: nodes.length, buildMs, peakMb }));
