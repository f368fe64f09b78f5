/** The size of a node, a count or a value in a file. */
export const CELL_BYTES = 4;

const hostIsLittleEndian = (): boolean => new Uint8Array(Uint32Array.of(1).buffer)[0] === 1;

/** Little-endian bytes as 32-bit numbers: a view of them where possible, else a copy. */
export function cellsOf(bytes: Uint8Array): Uint32Array {
  const length = Math.floor(bytes.length / CELL_BYTES);
  if (hostIsLittleEndian() && bytes.byteOffset % CELL_BYTES === 0) {
    return new Uint32Array(bytes.buffer, bytes.byteOffset, length);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(length).map((_, at) => view.getUint32(at * CELL_BYTES, true));
}

/** A copy of 32-bit numbers as little-endian bytes. */
export function bytesOf(cells: Uint32Array): Uint8Array<ArrayBuffer> {
  const view = new DataView(new ArrayBuffer(cells.byteLength));
  for (let at = 0; at < cells.length; at++) view.setUint32(at * CELL_BYTES, cells[at]!, true);
  return new Uint8Array(view.buffer);
}
