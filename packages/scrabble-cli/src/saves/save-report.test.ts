import { expect, it } from 'vitest';
import { describeSaveReport } from './save-report.js';

const fault = 'Cannot write /type save FILE/g.json: the disk is full.';
const recordFault = 'Cannot write g.gcg: the disk is full.';

it.each([
  [{ fault }, `${fault} The game goes on. It is NOT saved: use the menu to put it somewhere else.`],
  [
    { fault, recordFault, savedAt: 'spare.json' },
    `${fault} The game goes on. It is saved in spare.json instead.\n${recordFault}`,
  ],
  [{ recordFault, savedAt: 'g.json' }, recordFault],
  [{ savedAt: 'g.json' }, 'The game is saved in g.json again.'],
])("a report gives the cause as it is, and the front end's own way out: %#", (report, text) => {
  expect(describeSaveReport(report, 'use the menu')).toBe(text);
});
