import { formatTiles } from '@tilerack/notation';
import { type Game, type GameEvent, isTurn } from '@tilerack/scrabble-utils';
import type { Announcement } from '../game/announcement.js';
import { describeAnnouncement, describeEvent } from '../game/describe.js';
import type { Session } from '../game/session.js';
import { counted } from '../../terminal/phrases.js';
import { spellPlay, sumUp } from './describe-attempt.js';

/** A line of the score sheet. */
export interface LogRow {
  readonly player?: number;
  readonly text: string;
  readonly score?: number;
  /** The player's total after it. */
  readonly total?: number;
}

function briefly(event: GameEvent, game: Game, at: number): string | undefined {
  switch (event.type) {
    case 'play':
      return spellPlay(game.positions[at + 1]!.lastPlay!);
    case 'exchange':
      return `exchanges ${event.tiles.length + (event.unseen ?? 0)}`;
    case 'pass':
      return event.lostChallenge ? 'loses turn' : 'passes';
    case 'withdrawal':
      return 'taken off';
    case 'challenge-bonus':
      return 'play stands';
    case 'out':
      return `out (${formatTiles(event.tiles)})`;
    case 'leftover':
      return `left ${formatTiles(event.tiles)}`;
    case 'overtime':
      return 'over time';
    case 'resign':
      return 'resigns';
    case 'allow-word':
      return `${event.word} allowed`;
    default:
      return undefined;
  }
}

function tell(announcement: Announcement, game: Game): string[] {
  if (announcement.type !== 'action' || announcement.action.type !== 'play') {
    return describeAnnouncement(announcement, game);
  }
  const { play, events, unknownWords } = announcement.outcome;
  if (!play || unknownWords.length > 0) return describeAnnouncement(announcement, game);
  const sum = sumUp(play);
  const name = game.setup.players[announcement.player];
  return [
    `${name} plays ${spellPlay(play)} for ${counted(play.score, 'point')}${sum && ` (${sum})`}.`,
    ...events.slice(1).flatMap((event) => describeEvent(event, game) ?? []),
  ];
}

/** What has happened, as a score sheet and as news. */
export class GameLog {
  readonly #session: Session;
  #news: { turns: number; text: string }[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  hear(announcement: Announcement): void {
    const { game } = this.#session;
    if (announcement.type === 'undo') this.#news = [];
    const tookTurn = announcement.type === 'action' && announcement.outcome.events.some(isTurn);
    const turns = game.position.turns - Number(tookTurn);
    for (const text of tell(announcement, game)) this.#news.push({ turns, text });
  }

  /** The sentences of the last round. */
  get news(): string[] {
    const { turns, seats } = this.#session.game.position;
    return this.#news.filter((item) => item.turns >= turns - seats.length).map(({ text }) => text);
  }

  get rows(): LogRow[] {
    const { game, marks } = this.#session;
    const { events, positions } = game;
    const remarksAt = (at: number): LogRow[] =>
      marks
        .filter((mark) => mark.at === at)
        .map(({ type, player }) => ({
          player,
          text: type === 'undo' ? 'uses undo' : 'takes a hint',
        }));
    const rows = events.flatMap((event, at): LogRow[] => {
      const text = briefly(event, game, at);
      if (text === undefined) return remarksAt(at);
      if (!('player' in event)) return [...remarksAt(at), { text }];
      const { player } = event;
      const total = positions[at + 1]!.seats[player]!.score;
      return [
        ...remarksAt(at),
        { player, text, ...('score' in event && { score: event.score, total }) },
      ];
    });
    return [...rows, ...remarksAt(events.length)];
  }
}
