import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/commands.js';
import { workspacePackages } from '../../scripts/workspace.js';
import { PAGES, readText } from '../manual/pages.js';

export interface Example {
  /** From the top of the checkout. */
  file: string;
  line: number;
  code: string;
  /** For TSDoc, the name of the export that the comment describes. */
  subject?: string;
}

const FENCE = /^( *)```(?:ts|js|typescript|javascript)\b(?! file=).*\n([^]*?)^ *```/gm;
const DOC_COMMENT = /\/\*\*[^]*?\*\//g;
const EXPORTED_NAME = /^\s*export (?:async )?(?:function\*?|const|class) (\w+)/;

const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length;

export function examplesInMarkdown(file: string, text: string, firstLine = 1): Example[] {
  return [...text.matchAll(FENCE)].map(({ 1: indent, 2: code, index }) => ({
    file,
    line: firstLine - 1 + lineAt(text, index),
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));
}

export function examplesInSource(file: string, text: string): Example[] {
  return [...text.matchAll(DOC_COMMENT)].flatMap(({ 0: comment, index }) => {
    const line = lineAt(text, index);
    const markdown = comment.replace(/^ *\* ?/gm, '');
    const [, ...tagged] = markdown.split(/@example\b/);
    if (tagged.some((section) => !/^ *```\w+/m.test(section))) {
      return [{ file, line, code: `throw new Error('An @example needs a fenced block.');` }];
    }
    const subject = EXPORTED_NAME.exec(text.slice(index + comment.length))?.[1];
    return examplesInMarkdown(file, markdown, line).map((example) => ({ ...example, subject }));
  });
}

function filesUnder(folder: string, pattern: RegExp) {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);
}

/** The examples in every package's source and README, the main README and the manual. */
export function findExamples(): Example[] {
  const folders = workspacePackages().map(({ folder }) => `packages/${folder}`);
  const sources = folders.flatMap((folder) => filesUnder(`${folder}/src`, /(?<!\.test)\.ts$/));
  return [
    ...sources.flatMap((file) => examplesInSource(file, readText(file))),
    ...PAGES.flatMap((file) => examplesInMarkdown(file, readText(file))),
  ];
}
