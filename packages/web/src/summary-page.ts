import { escapeHtml, formatPage } from './page-text.js';

/** Text, which may lead to another page, or come with a bar whose length is a share from 0 to 1. */
export type SummaryCell =
  | string
  | {
      /** What it says. */
      readonly text: string;
      /** A relative address. */
      readonly href?: string;
      /** The bar's length. */
      readonly share?: number;
    };

/** A table of a summary. */
export interface SummaryTable {
  /** The columns' names. */
  readonly heading: readonly string[];
  /** A letter a column: `l` for left, `r` for right. */
  readonly alignment: string;
  /** A cell for each column. */
  readonly rows: readonly (readonly SummaryCell[])[];
}

/** A part of a summary, such as one player's. */
export interface SummarySection {
  /** Its heading. */
  readonly title: string;
  /** Sentences and tables, in order. */
  readonly parts: readonly (string | SummaryTable)[];
}

const STYLE = `
body{font:16px/1.4 system-ui,sans-serif;max-width:56rem;margin:0 auto;padding:0 12px 2rem}
h1,h2,p{overflow-wrap:anywhere}
h2{margin-top:2rem}
p{margin:.3rem 0}
div{overflow-x:auto;margin:1rem 0}
table{border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:6px 10px;text-align:left;border-bottom:1px solid #8885}
.r{text-align:right;white-space:nowrap}
th.r{white-space:normal}
progress{width:6rem;margin-left:8px;accent-color:#c2622d}
@media (max-width:34rem){
table{width:100%;font-size:13px}
th,td{padding:6px 3px}
a{overflow-wrap:anywhere}
progress{width:3rem;margin-left:4px}
}`;

function formatCell(cell: SummaryCell): string {
  const { text, href, share } = typeof cell === 'string' ? { text: cell } : cell;
  const shown = `<bdi>${escapeHtml(text)}</bdi>`;
  const bar =
    share === undefined ? '' : `<progress aria-hidden="true" value="${+share}"></progress>`;
  return (href === undefined ? shown : `<a href="./${escapeHtml(href)}">${shown}</a>`) + bar;
}

function formatPart(part: string | SummaryTable): string {
  if (typeof part === 'string') return `<p>${escapeHtml(part)}</p>`;
  const row = (tag: string, cells: readonly SummaryCell[]): string => {
    const side = (at: number): string => (part.alignment[at] === 'r' ? ' class="r"' : '');
    return `<tr>${cells.map((cell, at) => `<${tag}${side(at)}>${formatCell(cell)}</${tag}>`).join('')}</tr>`;
  };
  const rows = [row('th', part.heading), ...part.rows.map((cells) => row('td', cells))];
  return `<div tabindex="0"><table>\n${rows.join('\n')}\n</table></div>`;
}

/** The summary of several games as one HTML file, with no script, that links to their reviews. */
export function formatSummaryPage(title: string, sections: readonly SummarySection[]): string {
  const body = sections.flatMap((section) => [
    `<h2 dir="auto">${escapeHtml(section.title)}</h2>`,
    ...section.parts.map(formatPart),
  ]);
  const main = ['<main>', `<h1>${escapeHtml(title)}</h1>`, ...body, '</main>'];
  return formatPage({ title, style: STYLE, body: main.join('\n') });
}
