import './puzzle.css';
import { dailySeed } from '@tilerack/session';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { settings } from '../settings/settings.js';
import type { Address } from '../shell/router.js';
import { common } from '../text/en/common.js';
import { puzzle as text } from '../text/en/puzzle.js';
import { explain } from '../text/explain.js';
import { useLoaded } from '../ui/loaded.js';
import { Failure, Page, Waiting } from '../ui/page.js';
import { useChosenWords, WordChoice } from '../words/chosen-words.js';
import { computer } from '../words/computer.js';
import { loadWords } from '../words/words.js';
import { Solving } from './solving.js';

function SeededPuzzle({ seed, title }: { seed: number; title: string }): JSX.Element {
  const chosen = useChosenWords();
  const choices = chosen.value;
  const set = useLoaded(
    async (signal) => {
      if (!choices) return undefined;
      const setup = {
        rules: choices.rules,
        wordList: choices.wordList,
        offersObscenities: settings.peek().obscenities,
      };
      const words = await loadWords(setup);
      return { choices, words, puzzle: await computer().puzzle({ setup, seed }, { signal }) };
    },
    [choices],
  );
  const failed = [chosen, set].find(({ error }) => error);
  const choice = choices && <WordChoice choices={choices} />;
  if (failed) {
    return (
      <Failure message={explain(failed.error)} retry={failed.retry}>
        {choice}
      </Failure>
    );
  }
  if (!set.value || set.value.choices !== choices) return <Waiting message={text.setting} />;
  return (
    <Page title={title} wide>
      <Solving puzzle={set.value.puzzle} words={set.value.words}>
        {choice}
      </Solving>
    </Page>
  );
}

/** `#/puzzle` is today's, and `#/puzzle/SEED` the one that `scrabble puzzle --seed` sets. */
export function PuzzleScreen({ args: [named] }: Address): JSX.Element {
  // Midnight takes no puzzle away.
  const today = useMemo(() => dailySeed(new Date()), []);
  if (!named) return <SeededPuzzle seed={today} title={text.today} />;
  if (!/^\d{1,9}$/.test(named)) return <Failure message={common.notFound} />;
  return <SeededPuzzle seed={Number(named)} title={text.numbered(Number(named))} />;
}
