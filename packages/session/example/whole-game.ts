import { Game } from '@tilerack/scrabble-utils';
import { describeAnnouncement, describeResult, LocalTable } from '@tilerack/session';
import { createComputer } from '@tilerack/session/computer';
import * as english from '@tilerack/words-en';

const computer = createComputer({ words: () => english });
const table = new LocalTable(
  { game: new Game({ players: ['Ann', 'Bot'], seed: 3 }), seats: [{}, { bot: 'casual' }] },
  { words: await english.loadLexicon(), computer },
);

/** Ann always takes her hint. The table moves for the bot. */
async function playOn(): Promise<void> {
  const snapshot = table.snapshot(0);
  if (snapshot.isOver) {
    for (const entry of snapshot.history) console.log(describeAnnouncement(entry, snapshot));
    console.log(describeResult(snapshot));
  } else if (snapshot.onTurn === 0) {
    const [best] = await table.hints(0, 1);
    await table.act({ seat: 0, version: snapshot.version, action: best!.move });
  }
}

table.subscribe(playOn);
await playOn();
