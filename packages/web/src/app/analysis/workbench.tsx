import type { Lexicon } from '@tilerack/lexicon';
import { languageOfTiles } from '@tilerack/scoring';
import type { GameSetup } from '@tilerack/scrabble-utils';
import { AnalysisTree } from '@tilerack/session';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { redirect } from '../shell/router.js';
import { analysis as text } from '../text/en/analysis.js';
import { words as wordsText } from '../text/en/words.js';
import { explain } from '../text/explain.js';
import { Notice } from '../ui/controls.js';
import { useLoaded } from '../ui/loaded.js';
import { Failure, Page, Waiting } from '../ui/page.js';
import { useChosenWords } from '../words/chosen-words.js';
import { loadWords, MissingListError, type WordSetup } from '../words/words.js';
import { findAnalysis, isKept, keepAnalysis } from './kept.js';
import { PositionView } from './position-view.js';

/** The game's own list, or where it names none that is here, the one that the player has chosen. */
async function lexiconFor(setup: GameSetup, chosen: WordSetup): Promise<Lexicon> {
  const { rules } = setup;
  const fits = languageOfTiles(rules.tileSet) === languageOfTiles(chosen.rules.tileSet);
  const usual = { rules, ...(fits && chosen.wordList && { wordList: chosen.wordList }) };
  const words = await loadWords(setup.wordList ? setup : usual).catch((error: unknown) => {
    if (error instanceof MissingListError) return loadWords(usual);
    throw error;
  });
  return words.lexicon;
}

/** A stored analysis, at one of its positions. It follows what another tab does to it. */
export function Workbench({ id, at }: { readonly id: string; readonly at: number }): JSX.Element {
  const [reads, setReads] = useState(0);
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const hear = ({ key }: StorageEvent): void => {
      if (key?.endsWith(id)) setReads((count) => count + 1);
    };
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }, []);
  const kept = useMemo(() => findAnalysis(id), [reads]);
  const tree = useMemo(() => kept && AnalysisTree.parse(kept.tree), [kept]);
  const node = useMemo(() => tree?.has(at) && tree.at(at), [tree, at, changes]);
  const chosen = useChosenWords();
  const words = useLoaded(
    async () => tree && chosen.value && lexiconFor(tree.game.setup, chosen.value),
    [chosen.value],
  );
  if (!kept || !tree) return <Failure message={text.missing} />;
  if (!node) {
    return (
      <Failure message={text.noTurn(tree.turns)}>
        <a class="button" href={`#/analysis/${id}`}>
          {text.back}
        </a>
      </Failure>
    );
  }
  const failed = [chosen, words].find(({ error }) => error);
  if (failed) return <Failure message={explain(failed.error)} retry={failed.retry} />;
  const lexicon = words.value;
  if (!lexicon) return <Waiting message={wordsText.preparing} />;

  const wanted = tree.game.setup.wordList?.name ?? lexicon.name;
  return (
    <Page title={text.title} wide>
      {!isKept(id) && <Notice problem>{text.notKept}</Notice>}
      {kept.problems.length > 0 && <Notice>{kept.problems.join(' ')}</Notice>}
      {wanted.toLowerCase() !== lexicon.name.toLowerCase() && (
        <Notice>{text.otherList(wanted, lexicon.name)}</Notice>
      )}
      <PositionView
        {...{ tree, node, lexicon }}
        goTo={(to) => redirect(`#/analysis/${id}?at=${to + 1}`)}
        onChange={() => {
          keepAnalysis(kept, tree);
          setChanges((count) => count + 1);
        }}
      />
    </Page>
  );
}
