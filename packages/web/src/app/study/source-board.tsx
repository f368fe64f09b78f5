import { createBoardView } from '@tilerack/board-view';
import { parseCgp } from '@tilerack/notation';
import { createPlainLayout, STANDARD_LAYOUT, type TileSet } from '@tilerack/scoring';
import type { CardSource } from '@tilerack/study';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { study as text } from '../text/en/study.js';
import { boardLabels } from '../text/en/table.js';
import { Tiles } from '../ui/tiles.js';

interface SourceProps {
  readonly source: CardSource;
  readonly tileSet: TileSet;
}

function Position({ source: { cgp }, tileSet }: SourceProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const { board, racks } = useMemo(() => parseCgp(cgp), [cgp]);
  useLayoutEffect(() => {
    const [rows, cols] = [board.length, board[0]!.length];
    const isUsual = rows === STANDARD_LAYOUT.rows.length && cols === rows;
    const layout = isUsual ? STANDARD_LAYOUT : createPlainLayout(rows, cols);
    const view = createBoardView({ board: element.current! }, { mode: 'view' });
    view.set({ layout, tileSet, board, labels: boardLabels });
    return () => view.destroy();
  }, [board, tileSet]);
  return (
    <div class="stack">
      <div class="source-board" ref={element} />
      <Tiles tiles={racks[0]!} tileSet={tileSet} label={`${text.rack}: ${racks[0]!.join(' ')}`} />
      <code class="soft">{cgp}</code>
    </div>
  );
}

/** The turn that a card came from, which opens to show its board. */
export function SourceBoard(props: SourceProps): JSX.Element {
  const { reason, word, move, game, turn } = props.source;
  const [isOpen, setOpen] = useState(false);
  const play = reason === 'phony' ? `${word}* (${move})` : move;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{`${text.reasons[reason]} ${play}: ${text.turnOf(game, turn)}`}</summary>
      {isOpen && <Position {...props} />}
    </details>
  );
}
