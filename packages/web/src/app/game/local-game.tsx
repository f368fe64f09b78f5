import { rematchOf } from '@tilerack/session';
import Download from 'lucide-preact/download';
import FileText from 'lucide-preact/file-text';
import RotateCcw from 'lucide-preact/rotate-ccw';
import Sparkles from 'lucide-preact/sparkles';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { broughtUpToDate } from '../family/next-game.js';
import { redirect } from '../shell/router.js';
import { gameLinks } from '../shell/links.js';
import { addGame, unsavedGames } from '../storage/games.js';
import { downloadGame } from '../storage/transfer.js';
import { common } from '../text/en/common.js';
import { family } from '../text/en/family.js';
import { game as text } from '../text/en/game.js';
import { words as wordsText } from '../text/en/words.js';
import { explain } from '../text/explain.js';
import { Notice } from '../ui/controls.js';
import { useLoaded } from '../ui/loaded.js';
import { Failure, Waiting } from '../ui/page.js';
import { MissingListError } from '../words/words.js';
import { GameScreen } from './game-screen.js';
import { openGame } from './open-game.js';

/** A game that is kept on this device. */
export function LocalGame({ id }: { readonly id: string }): JSX.Element {
  const [openings, setOpenings] = useState(0);
  const [anyList, setAnyList] = useState(false);
  const [lostMove, setLostMove] = useState(false);
  const onOutdated = (isLost: boolean): void => {
    setLostMove(isLost);
    setOpenings((count) => count + 1);
  };
  const { value, error, retry } = useLoaded(
    (signal) => openGame(id, { signal, anyList, onOutdated }),
    [openings, anyList],
  );
  if (error instanceof MissingListError) {
    return (
      <Failure message={explain(error)}>
        <a class="button" href="#/settings">
          {text.settings}
        </a>
        <button onClick={() => setAnyList(true)}>{wordsText.useStandard}</button>
      </Failure>
    );
  }
  if (error) return <Failure message={explain(error)} retry={retry} />;
  if (!value) return <Waiting message={wordsText.preparing} />;

  const { table, words, openRacks, isFriendly } = value;
  const saveCopy = (): void => downloadGame(table.save(), 'json');
  const rematch = async (): Promise<void> => {
    const next = { ...rematchOf(table.save()), started: new Date().toISOString() };
    redirect(`#/game/${await addGame(await broughtUpToDate(next), { openRacks })}`);
  };
  const { isRecorded } = table.snapshot(null);
  return (
    <GameScreen
      id={id}
      table={table}
      define={words.define}
      openRacks={openRacks || isRecorded}
      notice={
        lostMove ? (
          <Notice>
            {text.otherTab}
            <button class="small" onClick={() => setLostMove(false)}>
              {common.close}
            </button>
          </Notice>
        ) : (
          unsavedGames.value[id] && (
            <Notice problem>
              {text.unsaved}
              <button class="small" onClick={saveCopy}>
                {common.download}
              </button>
            </Notice>
          )
        )
      }
      menu={[
        ...gameLinks(id, false),
        { icon: Download, label: text.downloadSave, run: saveCopy },
        { icon: FileText, label: text.downloadGcg, run: () => downloadGame(table.save(), 'gcg') },
      ]}
      afterGame={[
        ...(isRecorded ? [] : [{ icon: RotateCcw, label: text.rematch, run: rematch }]),
        ...(isFriendly && !isRecorded
          ? [{ icon: Sparkles, label: family.lookBack, href: `#/look-back/${id}` }]
          : gameLinks(id, true)),
      ]}
    />
  );
}
