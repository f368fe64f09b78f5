import { BLANK } from '@tilerack/scoring';
import { formatMove } from '@tilerack/notation';
import {
  allowsChallenges,
  type Game,
  type JudgedPlay,
  judgePlay,
  type Play,
  type Preview,
} from '@tilerack/scrabble-utils';
import { isUserError } from '../../files/errors.js';
import { counted, listed } from '../../terminal/phrases.js';
import type { Attempt, Draft } from './draft.js';
import type { Paragraph } from './scene.js';
import { BOLD } from './theme.js';

/** What somebody who expects a prompt would type. */
const COMMAND_NAME = /^(pass|quit|exit|help|hint|undo|resign|exchange|challenge)$/i;

/** A play with the tiles that it goes through spelt out, as in `8D QUIZ`. */
export function spellPlay({ play, words }: JudgedPlay): string {
  const [coordinate] = formatMove(play).split(' ');
  return `${coordinate} ${words[0]!.tiles.map(({ tile }) => tile).join('')}`;
}

/** How a score adds up, as in `WEEK 16 + WE 9`. Empty where there is only one part. */
export function sumUp({ words, bonus }: JudgedPlay): string {
  const parts = words.map(({ word, score }) => `${word} ${score}`);
  if (bonus > 0) parts.push(`bingo ${bonus}`);
  return parts.length > 1 ? parts.join(' + ') : '';
}

function describePreview(preview: Preview, sign: string): Paragraph[] {
  const { unknownWords, score } = preview;
  if (unknownWords.length > 0) {
    const verb = unknownWords.length > 1 ? 'are' : 'is';
    return [{ text: `✗ ${listed(unknownWords)} ${verb} not in the word list.`, style: BOLD }];
  }
  const sum = sumUp(preview);
  return [
    { text: `${sign}${spellPlay(preview)} for ${counted(score, 'point')}`, style: BOLD },
    ...(sum ? [{ text: sum }] : []),
  ];
}

function describePlay(play: Play, game: Game, player: number): Paragraph[] {
  const { position, rules } = game;
  // The referee previews only for the player on turn, so the others get just the score.
  if (player !== position.onTurn) {
    return describePreview({ ...judgePlay(position.board, play, rules), unknownWords: [] }, '');
  }
  try {
    return describePreview(game.preview(play), allowsChallenges(rules) ? '' : '✓ ');
  } catch (error) {
    if (!isUserError(error)) throw error;
    return [{ text: error.message }];
  }
}

/** What a player's draft would do. In a game with challenges it says nothing about the words. */
export function describeAttempt(
  draft: Draft,
  { move, fault, laid }: Attempt,
  game: Game,
  player: number,
): Paragraph[] {
  const typed = draft.isWritten ? [{ text: `Move: ${draft.text}_` }] : [];
  if (COMMAND_NAME.test(draft.text) && (!move || laid.some(({ isLacking }) => isLacking))) {
    return [{ text: 'Letters are tiles here. Press Esc to clear them, and again for the menu.' }];
  }
  if (draft.text.endsWith(BLANK))
    return [...typed, { text: 'Type the letter that the blank stands for.' }];
  if (move?.type === 'play') return [...typed, ...describePlay(move, game, player)];
  if (draft.isWritten && !/\s\S/.test(draft.text)) {
    return [
      ...typed,
      { text: 'The square, a space, then the word: 8D WORD goes across, D8 WORD down.' },
    ];
  }
  return [...typed, { text: fault ?? 'Go on typing.' }];
}
