import { readFileSync } from 'node:fs';
import { buildLexicon } from '@tilerack/lexicon';
import { Cardbox } from '@tilerack/study';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test/chromium.js';
import { DESKTOP, eventually, useApp } from './app.js';
import { faultsOf } from './axe.js';
import { button, chooseFiles, press as pressButton } from './player.js';

const RECORD = '#player1 Ann Ann\n#player2 Bo Bo\n>Ann: IJKMSUZ 8G ZIM +28 28\n';
const FIXTURE = readFileSync(new URL('../../study/test/fixtures/cardbox-1.txt', import.meta.url));

describe.skipIf(!hasChromium)('studying', () => {
  const app = useApp();

  test("a review's cards and a list's are studied, outlast a reload, and travel by export", async () => {
    const page = await app.newTab();
    const see = (words: string | RegExp) => page.getByText(words).first().waitFor();
    const press = (name: string) => pressButton(button(page, name));
    const answer = async (words: string) => {
      await page.getByLabel('Your answer').fill(words);
      await page.keyboard.press('Enter');
    };
    await page.goto(`${app.site.url}#/games`);
    await chooseFiles(page, 'Open a file', { 'game.gcg': RECORD });
    await see('added 1 game');
    const game = await page.locator('a[href^="#/game/"]').first().getAttribute('href');
    await page.goto(app.site.url + game!.replace('game', 'review'));
    await press('Ann: add 2 cards');
    await see('Added 2 cards.');

    await page.getByRole('link', { name: 'Study words' }).press('Enter');
    await chooseFiles(page, 'Use a list file', { 'mine.txt': 'quiz\n' });
    await see('mine.txt: 1 word.');
    await press('Add to cardbox');
    await see('0 cards due, and 3 new.');
    await press('Use a search instead');
    expect(await faultsOf(page)).toEqual([]);

    await press('Start');
    await answer('');
    await see('Missed. It comes back today.');
    await press('Take the last grade back');
    await button(page, 'Show answers').waitFor();
    await answer('muzjiks');
    await see(/Right\. It comes back in \d+ days?\./);
    await page.getByText(/Missed bingo 8. MUZJIKS/).press('Enter');
    await page.getByRole('img', { name: 'Rack: I J K M S U Z' }).waitFor();
    expect(await page.getByRole('link', { name: /analysis board/ }).getAttribute('href')).toMatch(
      /^#\/analysis\?cgp=(15\/){14}15\+IJKMSUZ/,
    );
    expect(await faultsOf(page)).toEqual([]);

    await page.reload();
    await see('0 cards due, and 2 new.');
    await chooseFiles(page, 'Import', { 'a.txt': FIXTURE, 'b.txt': FIXTURE.subarray(0, 150) });
    await see('Merged: 5 cards came or changed.');
    await see(/b\.txt: The cardbox is damaged/);
    const download = page.waitForEvent('download');
    await press('Export');
    const exported = Cardbox.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(exported.cards()).toHaveLength(7);
    expect(exported.get('en anagram IJKMSUZ')!.history).toMatchObject([{ grade: 'good' }]);

    await press('Quiz me once');
    await see(/Find \d+ words?\./);

    await page.goto(`${app.site.url}#/games`);
    const backingUp = page.waitForEvent('download');
    await press('Back up all');
    const backup = unzipSync(readFileSync(await (await backingUp).path()));
    expect(Cardbox.parse(strFromU8(backup['cardbox.txt'])).format()).toBe(exported.format());
  });

  test('a record that names no list is numbered, and reviewed with the default list', async () => {
    const { fingerprint } = buildLexicon(['zim']);
    const list = { name: 'Club', fileName: 'a.txt', language: 'en', fingerprint, isDefault: true };
    const site = await (await fetch(`${app.site.url}site.json`)).json();
    const files = {
      '/site.json': JSON.stringify({ ...site, lists: [list] }),
      '/lists/a.txt': 'zim',
    };
    app.site.alter = (path, response) =>
      files[path] ? { status: 200, headers: {}, body: Buffer.from(files[path]) } : response;
    const page = await app.newTab(DESKTOP);
    await page.goto(`${app.site.url}#/games`);
    await chooseFiles(page, 'Open a file', { 'game.gcg': RECORD });
    await page.getByRole('link', { name: /^Ann/ }).press('Enter');
    await eventually(() => page.locator('.score-sheet small').allTextContents()).toEqual(['1']);
    await page.getByRole('link', { name: 'Review' }).press('Enter');
    await page.getByText('The word list is Club.').waitFor();
  });
});
