/* A file of tiers is several KWGs, each after its length in bytes as a little-endian 32-bit number. */
const LENGTH_BYTES = 4;

export function joinTiers(graphs: readonly Uint8Array[]): Uint8Array {
  const size = graphs.reduce((sum, graph) => sum + LENGTH_BYTES + graph.length, 0);
  const file = new Uint8Array(size);
  let at = 0;
  for (const graph of graphs) {
    new DataView(file.buffer).setUint32(at, graph.length, true);
    file.set(graph, at + LENGTH_BYTES);
    at += LENGTH_BYTES + graph.length;
  }
  return file;
}

export function splitTiers(file: Uint8Array): Uint8Array[] {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const graphs: Uint8Array[] = [];
  for (let at = 0; at < file.length;) {
    const start = at + LENGTH_BYTES;
    at = start + view.getUint32(at, true);
    graphs.push(file.subarray(start, at));
  }
  return graphs;
}
