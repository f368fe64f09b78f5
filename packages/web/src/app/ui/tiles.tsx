import './tiles.css';
import { BLANK, type TileSet, tileValue } from '@tilerack/scoring';
import type { JSX } from 'preact';

interface TilesProps {
  readonly tiles: readonly string[];
  readonly tileSet: TileSet;
  /** What a screen reader says in their place. */
  readonly label: string;
}

/** A row of small tiles, only to be looked at. */
export function Tiles({ tiles, tileSet, label }: TilesProps): JSX.Element {
  return (
    <div class="tiles" role="img" aria-label={label}>
      {tiles.map((tile) => (
        <span>
          {tile !== BLANK && tile}
          {tile !== BLANK && <sub>{tileValue(tile, tileSet)}</sub>}
        </span>
      ))}
    </div>
  );
}
