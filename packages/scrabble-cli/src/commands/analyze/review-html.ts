import { createHash } from 'node:crypto';
import { columnName } from '@tilerack/board-utils';
import { isBlocked, premiumAt } from '@tilerack/scoring';
import type { RuleSet } from '@tilerack/scrabble-utils';
import type { Review } from '@tilerack/session';
import { safeJson, safeText } from '../../terminal/safe-text.js';
import { formatReview } from '../../ui/review/review-text.js';
import script from './review-page/main.ts?bundled';
import type { BoardDesign, PageData } from './review-page/page-data.js';
import style from './review-page/style.css?bundled';

const TIMES = ['', '', 'D', 'T', 'Q'];

function designOf({ layout, tileSet, connected }: RuleSet): BoardDesign {
  const squareAt = (row: number, col: number): string => {
    const { letter, word } = premiumAt(layout, { row, col });
    if (isBlocked(layout, { row, col })) return 'blocked';
    return word > 1 ? `${TIMES[word]}W` : letter > 1 ? `${TIMES[letter]}L` : '';
  };
  return {
    squares: layout.rows.map((line, row) => [...line].map((_, col) => squareAt(row, col))),
    columns: [...layout.rows[0]!].map((_, col) => columnName(col)),
    start: connected ? layout.start : undefined,
    values: Object.fromEntries(tileSet.tiles.map(({ tile, value }) => [tile, value])),
  };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

/** One page with everything in it. Its policy lets nothing load, and only our script run. */
export function formatReviewPage(review: Review, rules: RuleSet): string {
  const data: PageData = { review, design: designOf(rules) };
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(safeText(review.title))}: game review</title>
<style>${style}</style>
</head>
<body>
<pre id="plain">${escapeHtml(formatReview(review))}</pre>
<script id="data" type="application/json">${safeJson(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}
