import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';

/** Long enough for the statements of an ordinary request. */
const TURN_MS = 50;

/**
 * PGlite runs on the server's own thread and never waits for I/O, so a loop of statements would keep out every
 * request and signal until it ended. This lets them in between statements and transactions, though not within one.
 */
export function shareThread(client: PGlite) {
  let turnEndsAt: number | undefined;

  async function awaitTurn() {
    if (turnEndsAt !== undefined && performance.now() > turnEndsAt) {
      turnEndsAt = undefined;
      await nextTurn();
    }
    if (turnEndsAt !== undefined) return;
    turnEndsAt = performance.now() + TURN_MS;
    setImmediate(() => (turnEndsAt = undefined));
  }

  const [query, transaction] = [client.query.bind(client), client.transaction.bind(client)];
  client.query = (...args) => awaitTurn().then(() => query(...args));
  client.transaction = (work) => awaitTurn().then(() => transaction(work));
}
