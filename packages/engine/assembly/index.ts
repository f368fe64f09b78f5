// The pruned search, in AssemblyScript. `src/kernel/pruned-search.ts` is its only caller.
export {
  anchors,
  crossBase,
  crossFactor,
  crossHigh,
  crossLow,
  joins,
  keptEquity,
  letterMultipliers,
  letters,
  points,
  setRules,
  subsets,
  tilePoints,
  tiles,
  wordMultipliers,
} from './position';
export { countWords, loadRack, partnersOf } from './rack-words';
export { search } from './span-search';
export { buildTable, layOutTable, partStarts, planTable } from './word-table';
