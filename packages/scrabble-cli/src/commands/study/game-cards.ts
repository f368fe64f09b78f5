import { cardsFromReview, type NewCard } from '@tilerack/study';
import { UserError } from '../../files/errors.js';
import { fileName } from '../../files/read-file.js';
import { type OpenedGame, openGame } from '../../saves/open-game.js';
import { listSaves } from '../../saves/save-folder.js';
import { warn } from '../../terminal/output.js';
import { listed } from '../../terminal/phrases.js';
import { reviewGame, type ReviewOptions } from '../../ui/review/review-game.js';
import { loadStudyList } from './study-list.js';

interface GameOptions extends ReviewOptions {
  readonly player?: string;
}

function latestFinished(): string {
  for (const { path, game } of listSaves('all', warn)) if (game.isOver) return path;
  throw new UserError('There is no finished game here: name a saved game or a GCG.');
}

function seatsOf({ game, seats }: OpenedGame, path: string, player?: string): number[] {
  const { players } = game.setup;
  if (player === undefined) return [...players.keys()].filter((seat) => !seats?.[seat]?.bot);
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', ' ');
  const seat = players.findIndex((name) => plain(name) === plain(player));
  if (seat >= 0) return [seat];
  throw new UserError(`${fileName(path)} has no player ${player}: it has ${listed(players)}.`);
}

/** Reviews games, and gives each one's cards in turn. Every file is opened before any is reviewed. */
export async function* gameCards(
  files: readonly string[],
  options: GameOptions,
): AsyncGenerator<NewCard[]> {
  const games: [OpenedGame, number[]][] = [];
  for (const path of files.length > 0 ? files : [latestFinished()]) {
    const opened = await openGame(path, options);
    games.push([opened, seatsOf(opened, path, options.player)]);
  }
  for (const [opened, seats] of games) {
    const list = await loadStudyList(options, opened.game.rules.tileSet);
    const review = await reviewGame(opened, options);
    yield cardsFromReview(review, seats, list);
    if (review.interrupted) return;
  }
}
