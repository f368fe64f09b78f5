import { Cell, Span } from '../kernel/layouts.js';
import { At, Play } from './layouts.js';

/** The lists of plays along the line being searched, one after another. A play is known by where it starts. */
export class PlayStack {
  /** Replaced as it grows: read it again after anything that adds plays. */
  data = new Int32Array(4096 * Play.Count);
  top: number = At.FirstPlay;

  push(gain: number, used: number, span: number, places: number, low: number, high: number): void {
    this.#reserve(Play.Count);
    const { data, top } = this;
    data[top + Play.Gain] = gain;
    data[top + Play.Used] = used;
    data[top + Play.Span] = span;
    data[top + Play.Places] = places;
    data[top + Play.TilesLow] = low;
    data[top + Play.TilesHigh] = high;
    this.top = top + Play.Count;
  }

  /** Copies the plays of an earlier list that fit what is held and fill no changed square. */
  pushSurvivors(start: number, end: number, held: number, changed: Int32Array): void {
    this.#reserve(end - start);
    const { data } = this;
    let { top } = this;
    for (let at = start; at < end; at += Play.Count) {
      const used = data[at + Play.Used]!;
      if ((used & ~held) !== 0) continue;
      const span = data[at + Play.Span]!;
      const places = data[at + Play.Places]!;
      if ((places & changed[(span & Span.CellMask) >> Cell.LaneShift]!) !== 0) continue;
      data[top + Play.Gain] = data[at + Play.Gain]!;
      data[top + Play.Used] = used;
      data[top + Play.Span] = span;
      data[top + Play.Places] = places;
      data[top + Play.TilesLow] = data[at + Play.TilesLow]!;
      data[top + Play.TilesHigh] = data[at + Play.TilesHigh]!;
      top += Play.Count;
    }
    this.top = top;
  }

  /** A number that finds the same move in another list. It is never 0. */
  signature(at: number): number {
    const { data } = this;
    const tiles = Math.imul(data[at + Play.TilesLow]!, 0x2545f491) + data[at + Play.TilesHigh]!;
    return (Math.imul(tiles, 0x3c6ef373) + 2 * data[at + Play.Span]!) | 1;
  }

  #reserve(room: number): void {
    if (this.top + room <= this.data.length) return;
    const larger = new Int32Array(2 * (this.top + room));
    larger.set(this.data);
    this.data = larger;
  }
}
