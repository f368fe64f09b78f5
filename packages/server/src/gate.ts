// Who may come in, and how often.
import { TableError } from '@tilerack/session';
import { type Games, placeOf } from './games.js';
import { RateLimit } from './limits.js';
import type { Place } from './live-game.js';
import { badLink } from './refusal.js';
import { isSecret } from './secrets.js';

/** What a request or a socket shows. */
export interface Visitor {
  readonly secret: string;
  readonly address: string;
}

/**
 * Rates are counted by secret, since behind a proxy everybody has one address. Only failures are
 * counted by address, so a stranger who floods the host locks no player out.
 */
export class Gate {
  readonly rate: RateLimit;
  readonly #key: string;
  readonly #games: Games;

  constructor(key: string, games: Games) {
    this.#key = key;
    this.#games = games;
    this.rate = new RateLimit(games.settings.limits.requestsPerSecond);
  }

  admitHost({ secret, address }: Visitor): void {
    const isHost = isSecret(secret, this.#key);
    this.count(isHost ? secret : address);
    if (!isHost) throw badLink();
  }

  async admitPlayer({ secret, address }: Visitor, id: string): Promise<Place> {
    let caller = address;
    try {
      const place = placeOf(await this.#games.record(id), secret);
      caller = secret;
      return place;
    } finally {
      this.count(caller);
    }
  }

  count(caller: string): void {
    if (this.rate.allows(caller)) return;
    const most = this.#games.settings.limits.requestsPerSecond;
    throw new TableError('too-many', `The host takes up to ${most} requests a second. Slow down.`);
  }
}
