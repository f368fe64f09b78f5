import { findHooks, type Hooks } from '@tilerack/lexicon';
import { createSpeller, type Speller } from '@tilerack/scoring';
import { type CardKind, type Grade, idOf, type NewCard } from './card.js';
import { CardboxError } from './cardbox-error.js';
import type { Cardbox } from './cardbox.js';
import { type AnswerChange, answersOf, changeBetween, type StudyList } from './questions.js';
import { DAY } from './schedule.js';

/** A missed card of a cardbox comes back after this many others. */
const MISS_RETURNS_AFTER = 10;

/**
 * What a quiz is asking. It gives no answer away.
 *
 * @category Quizzes
 */
export interface Question {
  /** What it asks for. */
  readonly kind: CardKind;
  /** The alphagram, or the word to hook. */
  readonly tiles: readonly string[];
  /** How many words there are; `null` where knowing that is the test, as for hooks and phonies. */
  readonly count: number | null;
  /** The answers given so far. */
  readonly found: readonly string[];
  /** The wrong ones. */
  readonly wrong: readonly string[];
}

/**
 * A word that was typed.
 *
 * @category Quizzes
 */
export interface Guess {
  /** In upper case. */
  readonly word: string;
  /** `wrong` is a phony, and misses the card. A `typo` does not fit the tiles, and costs nothing. */
  readonly verdict: 'right' | 'repeated' | 'wrong' | 'typo';
}

/**
 * One of a question's answers.
 *
 * @category Quizzes
 */
export interface Answer {
  /** In upper case. */
  readonly word: string;
  /** Whether it was given. */
  readonly found: boolean;
  /** The tiles that go before and after it. */
  readonly hooks: Hooks;
}

/**
 * How a question went, and how its answers have changed with the list.
 *
 * @category Quizzes
 */
export interface Outcome extends AnswerChange {
  /** The card, with the answers of the list in use. */
  readonly card: NewCard;
  /** In the tile set's order. */
  readonly answers: readonly Answer[];
  /** The phonies that were given. */
  readonly wrong: readonly string[];
  /** At first `good` for every answer and no phony, and otherwise `again`. */
  readonly grade: Grade;
  /** When it is next due, if it is in a cardbox. */
  readonly due: number | null;
}

interface Attempt {
  readonly card: NewCard;
  readonly change: AnswerChange;
  readonly found: string[];
  readonly wrong: string[];
}

/**
 * Asks cards one after another, and marks what is typed.
 *
 * @category Quizzes
 * @example
 * ```ts
 * import { buildLexicon } from '@tilerack/lexicon';
 * import { TILE_SETS } from '@tilerack/scoring';
 * const list = { lexicon: buildLexicon(['act', 'cat']), tileSet: TILE_SETS.en, language: 'en' };
 * const quiz = new Quiz(cardsFromWords(['cat'], 'anagram', list).cards, list);
 * quiz.question.count; // => 2
 * quiz.guess('cat tac').map(({ verdict }) => verdict); // => ['right', 'wrong']
 * quiz.finish(Date.now()).grade; // => 'again'
 * ```
 */
export class Quiz {
  readonly #list: StudyList;
  readonly #spell: Speller;
  readonly #outcomes: Outcome[] = [];
  #cardOf: (id: string) => NewCard;
  #queue: string[];
  #cardbox: Cardbox | undefined;
  #attempt: Attempt | undefined;

  /** Asks each of these cards once, and keeps no grade. */
  constructor(cards: readonly NewCard[], list: StudyList) {
    const byId = new Map(cards.map((card) => [idOf(card), card]));
    this.#list = list;
    this.#spell = createSpeller(list.lexicon.alphabet);
    this.#cardOf = (id) => byId.get(id)!;
    this.#queue = [...byId.keys()];
  }

  /** Asks a cardbox's cards for today, and grades them there. A miss comes back until it is known. */
  static today(cardbox: Cardbox, list: StudyList, now: number): Quiz {
    const { due, fresh } = cardbox.plan(list.language, now);
    const quiz = new Quiz([], list);
    quiz.#cardbox = cardbox;
    quiz.#cardOf = (id) => cardbox.get(id)!;
    quiz.#queue = [...due, ...fresh];
    return quiz;
  }

  /** How many cards are left, with the one being asked. */
  get left(): number {
    return this.#queue.length;
  }

  /** The questions finished, oldest first. */
  get outcomes(): readonly Outcome[] {
    return this.#outcomes;
  }

  /** What is being asked, or nothing at the end. */
  get question(): Question | undefined {
    if (this.left === 0) return undefined;
    const { card, found, wrong } = this.#current();
    const { kind, letters, sources } = card;
    const count = card.answers.filter((word) => this.#isShown(word, found)).length;
    const isTold = kind === 'anagram' && !sources.some(({ reason }) => reason === 'phony');
    const tiles = letters.split(' ').flatMap((part) => this.#spell(part) ?? []);
    return { kind, tiles, count: (isTold && count) || null, found: [...found], wrong: [...wrong] };
  }

  /**
   * Marks words, parted by spaces or commas. For hooks, `bc-` stands for the words with B and with
   * C in front, and `-s` for the one with S behind.
   *
   * @throws {@link CardboxError} if no question is left.
   */
  guess(text: string): Guess[] {
    const { card, found, wrong } = this.#current();
    const typed = text.split(/[\s,]+/).filter(Boolean);
    return typed
      .flatMap((each) => (card.kind === 'hooks' ? this.#hookedWords(each, card.letters) : each))
      .map((each): Guess => {
        const word = this.#list.lexicon.normalize(each) ?? each.toUpperCase();
        if (found.includes(word) || wrong.includes(word)) return { word, verdict: 'repeated' };
        const isRight = card.answers.includes(word);
        if (!isRight && !this.#fits(word, card)) return { word, verdict: 'typo' };
        (isRight ? found : wrong).push(word);
        return { word, verdict: isRight ? 'right' : 'wrong' };
      });
  }

  /**
   * Ends the question, grades it and moves on.
   *
   * @throws {@link CardboxError} if no question is left.
   */
  finish(now: number): Outcome {
    const { card, change, found, wrong } = this.#current();
    const shown = (words: readonly string[]): string[] =>
      words.filter((word) => this.#isShown(word, found));
    const answers = shown(card.answers).map((word) => ({
      word,
      found: found.includes(word),
      hooks: findHooks(this.#list.lexicon, word),
    }));
    const grade = wrong.length === 0 && found.length === answers.length ? 'good' : 'again';
    const [gained, lost] = [shown(change.gained), shown(change.lost)];
    return this.#record({ card, answers, wrong, gained, lost, grade, due: null }, now);
  }

  /** Gives the last question another grade in place of its own, if there was one. */
  regrade(grade: Grade, now: number): Outcome | undefined {
    const attempt = this.#attempt;
    const last = this.takeBack();
    const outcome = last && this.#record({ ...last, grade }, now);
    if (attempt && idOf(attempt.card) === this.#queue[0]) this.#attempt = attempt;
    return outcome;
  }

  /** Takes the last grade back, if there was one, and asks that question again. */
  takeBack(): Outcome | undefined {
    const last = this.#outcomes.pop();
    if (!last) return undefined;
    const id = idOf(last.card);
    this.#cardbox?.takeBack(last.card);
    this.#queue = [id, ...this.#queue.filter((other) => other !== id)];
    this.#attempt = undefined;
    return last;
  }

  #record(marked: Outcome, now: number): Outcome {
    const due = this.#cardbox?.grade(marked.card, marked.grade, now).due ?? null;
    const id = this.#queue.shift()!;
    if (due !== null && due - now < DAY) this.#queue.splice(MISS_RETURNS_AFTER, 0, id);
    this.#attempt = undefined;
    this.#outcomes.push({ ...marked, due });
    return this.#outcomes.at(-1)!;
  }

  #current(): Attempt {
    if (this.#attempt) return this.#attempt;
    if (this.left === 0) throw new CardboxError('bad-argument', 'The quiz is over.');
    const { language, kind, letters, sources, answers: seen } = this.#cardOf(this.#queue[0]!);
    const asked = { language, kind, letters, sources, answers: seen };
    const card = { ...asked, answers: answersOf(asked, this.#list) };
    const change = changeBetween(seen, card.answers);
    return (this.#attempt = { card, change, found: [], wrong: [] });
  }

  #isShown(word: string, found: readonly string[]): boolean {
    return !this.#list.avoid?.has(word) || found.includes(word);
  }

  #hookedWords(typed: string, stem: string): string[] {
    const [front = '', back, ...more] = typed.split('-');
    const [before, after] = [front, back].map((side) => (side ? this.#spell(side) : []));
    if (back === undefined || more.length > 0 || !before || !after) return [typed];
    return [...before.map((tile) => tile + stem), ...after.map((tile) => stem + tile)];
  }

  /** Whether a word would be an answer if the list had it. */
  #fits(word: string, { kind, letters }: NewCard): boolean {
    const sorted = (text: string): string => [...text.replaceAll(' ', '')].sort().join('');
    if (kind === 'anagram') return sorted(word) === sorted(letters);
    return this.#list.lexicon.alphabet.some(
      (tile) => word === tile + letters || word === letters + tile,
    );
  }
}
