// Words by their multiset of letters. A multiset's hash is the sum of a number for each letter.
// Two multisets may be taken for one; that only adds candidates, as each word is checked tile by
// tile before it is played.
import { TablePart, Tile } from '../src/kernel/layouts';
import { Bytes, Ints } from './arrays';

/** A bucket fills one cache line, and tells of up to six multisets. Its fields, in bytes: */
const enum Bucket {
  /** 16 bits of each one's hash. */
  Tags = 0,
  Used = 12,
  /** Whether one that belongs here had to go on to the next bucket. */
  HasSpilled = 13,
  /** A bit for each that is a word. */
  Words = 14,
  /** Folded: the letters that make it a word when added. */
  OneAway = 16,
  /** Folded: the letters that do so together with a second. */
  TwoAway = 40,
  Bytes = 64,
}

const BUCKET_ROOM = 6;
/** Past this many multisets to a bucket, too many spill. */
const MOST_LOAD: f64 = 4.5;
const PAGE_SHIFT = 16;

/** By letter. The blank's, and so an empty cell's, is 0. */
export const letterHashes = changetype<Ints>(memory.data(4 * (Tile.LetterMask + 1), 64));
for (let letter = 1; letter <= Tile.LetterMask; letter++) {
  // The finaliser of MurmurHash3.
  let bits: u32 = letter * 0x9e3779b9;
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  letterHashes[letter] = bits ^ (bits >> 16);
}

/** By part: where it starts in memory. One more is where the last ends. */
export const partStarts = changetype<Ints>(memory.data(4 * (TablePart.Count + 1), 16));

/** Two filters: for each word's hash, and for that of each word less one letter. */
const filterStarts = partStarts;
const filterMasks = changetype<Ints>(memory.data(8, 8));
/** By the low bits of a hash: where in `words` those with that hash start. They end at the next. */
let directory = changetype<Ints>(0);
let directoryMask = 0;
/** Each is its length, then its letters. */
export let words = changetype<Bytes>(0);
let buckets: usize = 0;
let bucketCount: u32 = 0;

/** Makes room for a table whose parts take so many bytes, each a multiple of a cache line. */
export function layOutTable(filter: i32, nearFilter: i32, wordBytes: i32, entries: i32): void {
  partStarts[TablePart.Filter] = wholeLines(<i32>__heap_base);
  partStarts[TablePart.NearFilter] = partStarts[TablePart.Filter] + filter;
  partStarts[TablePart.Words] = partStarts[TablePart.NearFilter] + nearFilter;
  partStarts[TablePart.Entries] = partStarts[TablePart.Words] + wordBytes;
  filterMasks[TablePart.Filter] = filter - 4;
  filterMasks[TablePart.NearFilter] = nearFilter - 4;
  directory = changetype<Ints>(partStarts[TablePart.Words]);
  directoryMask = filter - 1;
  words = changetype<Bytes>(partStarts[TablePart.Words] + directoryBytes(filter));
  buckets = partStarts[TablePart.Entries];
  layOutEntries(entries);
}

function layOutEntries(bytes: i32): void {
  bucketCount = bytes / Bucket.Bytes;
  partStarts[TablePart.Count] = <i32>buckets + bytes;
  // A search may read a little past the end.
  const missing = ((partStarts[TablePart.Count] + Bucket.Bytes) >>> PAGE_SHIFT) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
}

function wholeLines(bytes: i32): i32 {
  return (bytes + Bucket.Bytes - 1) & -Bucket.Bytes;
}

function directoryBytes(filterBytes: i32): i32 {
  return wholeLines(4 * (filterBytes + 1));
}

/** At least 8 bits a key, and no more than will do, as the point is to stay in the cache. */
function filterBytesFor(keys: i32): i32 {
  return 1 << (32 - clz(keys + Bucket.Bytes));
}

/** A hash's two bits lie in one word of a filter, so that a test is one read. */
function filterWord(filter: TablePart, hash: i32): usize {
  return filterStarts[filter] + ((hash << 2) & filterMasks[filter]);
}

function filterBits(hash: i32): i32 {
  return (1 << (hash >> 22)) | (1 << (hash >> 27));
}

/** False only if no word has these letters and so many more: none or one. */
export function mayBeWord(hash: i32, missing: i32): bool {
  return (~load<i32>(filterWord(missing, hash)) & filterBits(hash)) === 0;
}

export function firstWordFor(hash: i32): i32 {
  return directory[hash & directoryMask];
}

export function endOfWordsFor(hash: i32): i32 {
  return directory[(hash & directoryMask) + 1];
}

/** The bucket where the search for a hash starts. */
export function homeOf(hash: i32): usize {
  return buckets + <usize>((<u64>(<u32>hash) * bucketCount) >> 32) * Bucket.Bytes;
}

function nextBucket(bucket: usize): usize {
  const next = bucket + Bucket.Bytes;
  return next === buckets + bucketCount * Bucket.Bytes ? buckets : next;
}

/** A bit for each place in a bucket that has the hash's tag. No tag is 0, as a free place's is. */
function placesIn(bucket: usize, hash: i32): i32 {
  const tags = v128.load(bucket, Bucket.Tags);
  return i16x8.bitmask(i16x8.eq(tags, i16x8.splat(<i16>(hash | 1)))) & ((1 << BUCKET_ROOM) - 1);
}

/**
 * What makes a multiset a word. Lane 0 is all ones if it is one, lanes 1 and 2 hold the letters
 * that are one and two away, and lane 3 is all ones: any letters may be further away.
 * Only words of up to a rack and one tile count.
 */
export function lookUp(hash: i32): v128 {
  let bucket = homeOf(hash);
  let places = placesIn(bucket, hash);
  while (((<i32>(places === 0)) & load<u8>(bucket, Bucket.HasSpilled)) !== 0) {
    bucket = nextBucket(bucket);
    places = placesIn(bucket, hash);
  }
  const place = ctz(places) & 7;
  const isFound = -(<i32>(places !== 0));
  return i32x4(
    -(((<i32>load<u8>(bucket, Bucket.Words)) >> place) & 1) & isFound,
    load<i32>(bucket + 4 * place, Bucket.OneAway) & isFound,
    load<i32>(bucket + 4 * place, Bucket.TwoAway) & isFound,
    -1,
  );
}

/** Folded: the letters that make a multiset a short word, alone or together with a second. */
export function lettersAway(hash: i32, missing: i32): i32 {
  const found = lookUp(hash);
  return select(i32x4.extract_lane(found, 1), i32x4.extract_lane(found, 2), missing === 1);
}

/** While the table is built: the words in any order, where the buckets will be. */
let list = changetype<Bytes>(0);
let listBytes = 0;
/** Words of up to this length go in the buckets. */
let longestShort = 0;
let shortWords = 0;
/** How many more multisets the buckets may take. */
let bucketsRoom = 0;

/**
 * Makes room for the table of so many words.
 *
 * @returns Where to put their list, in the form of `words`, before {@link buildTable}.
 */
export function planTable(wordCount: i32, bytes: i32): usize {
  const filter = filterBytesFor(wordCount);
  const wordBytes = directoryBytes(filter) + wholeLines(bytes);
  layOutTable(filter, filterBytesFor(5 * wordCount), wordBytes, wholeLines(bytes));
  list = changetype<Bytes>(buckets);
  listBytes = bytes;
  return buckets;
}

export function buildTable(rackSize: i32): void {
  longestShort = rackSize + 1;
  forEachWord(list, countWord);
  // Turn each run's size into its end, then fill the runs backwards.
  for (let run = 0; run <= directoryMask; run++) directory[run + 1] += directory[run];
  forEachWord(list, fileWord);
  // The first size suits a language's list. An odd one has more near misses to a word.
  let count = shortWords + 1;
  do {
    layOutEntries(count * Bucket.Bytes);
    memory.fill(buckets, 0, count * Bucket.Bytes);
    bucketsRoom = <i32>(MOST_LOAD * count);
    forEachWord(words, noteWord);
    count += (count >> 1) + 1;
  } while (bucketsRoom < 0);
}

/** A call for each word lets the runtime swap in optimised code, which it never does mid-call. */
function forEachWord(among: Bytes, visit: (word: i32, length: i32, hash: i32) => void): void {
  for (let word = 0; word < listBytes; word += among[word] + 1) {
    let hash = 0;
    for (let at = word + among[word]; at > word; at--) hash += letterHashes[among[at]];
    visit(word, among[word], hash);
  }
}

function addBits(address: usize, bits: i32): void {
  store<i32>(address, load<i32>(address) | bits);
}

function countWord(word: i32, length: i32, hash: i32): void {
  directory[hash & directoryMask] += length + 1;
  addBits(filterWord(TablePart.Filter, hash), filterBits(hash));
  for (let at = word + length; at > word; at--) {
    const lessOne = hash - letterHashes[list[at]];
    addBits(filterWord(TablePart.NearFilter, lessOne), filterBits(lessOne));
  }
  shortWords += <i32>(length <= longestShort);
}

function fileWord(word: i32, length: i32, hash: i32): void {
  const start = directory[hash & directoryMask] - length - 1;
  directory[hash & directoryMask] = start;
  for (let at = 0; at <= length; at++) words[start + at] = list[word + at];
}

/** Notes a short word, and what it lacks without one or two of its letters. */
function noteWord(word: i32, length: i32, hash: i32): void {
  if (length > longestShort || bucketsRoom < 0) return;
  if (length < longestShort) note(hash, Bucket.Words, 0);
  for (let i = word + length; i > word; i--) {
    const lessOne = hash - letterHashes[words[i]];
    note(lessOne, Bucket.OneAway, 1 << words[i]);
    for (let j = i - 1; j > word; j--)
      note(lessOne - letterHashes[words[j]], Bucket.TwoAway, (1 << words[i]) | (1 << words[j]));
  }
}

/** Adds to a field of a multiset, which gets a place if it has none. */
function note(hash: i32, field: Bucket, letters: i32): void {
  let bucket = homeOf(hash);
  let places = placesIn(bucket, hash);
  while (places === 0) {
    const used: i32 = load<u8>(bucket, Bucket.Used);
    if (used < BUCKET_ROOM) {
      if (--bucketsRoom < 0) return;
      store<u16>(bucket + 2 * used, hash | 1, Bucket.Tags);
      store<u8>(bucket, used + 1, Bucket.Used);
      places = 1 << used;
    } else {
      store<u8>(bucket, 1, Bucket.HasSpilled);
      bucket = nextBucket(bucket);
      places = placesIn(bucket, hash);
    }
  }
  if (field === Bucket.Words) store<u8>(bucket + field, load<u8>(bucket + field) | places);
  else addBits(bucket + field + 4 * ctz(places), letters);
}
