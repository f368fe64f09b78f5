// A built package's modules lie beside its `data` folder. These are the files that they import.
declare module '*/data/list.json' {
  const info: import('../small-forms.js').ListInfo;
  export default info;
}
declare module '*/data/common.json' {
  const tiers: import('../small-forms.js').PackedTiers;
  export default tiers;
}
declare module '*/data/words.json' {
  const text: string;
  export default text;
}
declare module '*/data/meanings.json' {
  const table: string;
  export default table;
}
declare module '*/data/slurs.json' {
  const words: string[];
  export default words;
}
declare module '*/data/obscenities.json' {
  const words: string[];
  export default words;
}
