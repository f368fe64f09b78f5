import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../../scripts/commands.js';
import { workspacePackages } from '../../scripts/workspace.js';

/** The README, the manual and each package's README, from the top of the checkout. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...workspacePackages().map(({ folder }) => `packages/${folder}/README.md`),
];

export const readText = (file: string) =>
  readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n');

/** A page's blocks, each followed by what it holds inline. */
export const tokensOf = (markdown: string) =>
  new MarkdownIt().parse(markdown, {}).flatMap((token) => [token, ...(token.children ?? [])]);
