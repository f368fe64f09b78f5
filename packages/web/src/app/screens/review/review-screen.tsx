import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Address, redirect } from '../../services/shell/router.js';
import { words as wordsText } from '../../text/en/words.js';
import { explain } from '../../text/explain.js';
import { useLoaded } from '../../ui/loaded.js';
import { Failure, Waiting } from '../../ui/page.js';
import { ChooseGame } from './choose-game.js';
import { CoachedReview } from './coached-review.js';
import { makeReview } from './make-review.js';
import { Progress, type ReviewProgress } from './review-progress.js';

function GameReview({
  id,
  ...place
}: {
  id: string;
  turn: number;
  isTrying: boolean;
}): JSX.Element {
  const [progress, setProgress] = useState<ReviewProgress>();
  const job = useRef<AbortController>(null);
  const { value, error, retry } = useLoaded(async (leaving) => {
    const controller = (job.current = new AbortController());
    leaving.addEventListener('abort', () => controller.abort());
    try {
      return await makeReview(id, { signal: controller.signal, onProgress: setProgress });
    } finally {
      setProgress(undefined);
    }
  }, []);
  if (error) return <Failure message={explain(error)} retry={retry} />;
  if (progress) {
    const stop = (): void => (progress.ready > 0 ? job.current!.abort() : redirect('#/review'));
    return <Progress {...progress} stop={stop} />;
  }
  if (!value) return <Waiting message={wordsText.preparing} />;
  return <CoachedReview id={id} made={value} finish={retry} {...place} />;
}

/** `#/review/ID?turn=N` reviews a game, with `&try` plays that turn again, and `#/review` asks which. */
export function ReviewScreen({ args: [id], query }: Address): JSX.Element {
  const place = { turn: Number(query.get('turn')) || 1, isTrying: query.has('try') };
  return id ? <GameReview id={id} {...place} /> : <ChooseGame />;
}
