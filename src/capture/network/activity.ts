import { isEventStream, isIncidental, type Exchange } from './exchange';

/** From this many requests for one path on, a script is taken to be polling. */
const POLLING_AFTER = 3;
/** A fetch whose answer the page never reads never finishes either. */
const UNREAD_MS = 3_000;

/** Tells loading from the traffic of a page that never goes idle: polls, streams and playing media. */
export class Activity {
  lastAt = performance.now();
  /** Each with the time when its answer last moved, once that has begun. */
  private readonly awaited = new Map<Exchange, number>();
  private readonly repeats = new Map<string, number>();

  get isLoading(): boolean {
    const isUnread = ([{ type }, heardAt]: [Exchange, number]) =>
      type === 'Fetch' && performance.now() - heardAt > UNREAD_MS;
    return ![...this.awaited].every(isUnread);
  }

  started(exchange: Exchange): void {
    if (isIncidental(exchange) || this.isPoll(exchange)) return;
    this.awaited.set(exchange, Infinity);
    this.lastAt = performance.now();
  }

  /** The answer began, or more of it came. */
  heard(exchange: Exchange): void {
    if (isEventStream(exchange) || exchange.type === 'Media') this.ended(exchange);
    else if (this.awaited.has(exchange)) this.awaited.set(exchange, performance.now());
  }

  ended(exchange: Exchange): void {
    if (this.awaited.delete(exchange)) this.lastAt = performance.now();
  }

  private isPoll({ type, url, requestBody }: Exchange): boolean {
    if (type !== 'Fetch' && type !== 'XHR') return false;
    // A clock or a random fraction in the query only defeats caches.
    const key =
      url.replace(/=(0\.\d+|1\d{12})(?=&|$)/g, '=') + (requestBody?.toString('latin1', 0, 2000) ?? '');
    const count = (this.repeats.get(key) ?? 0) + 1;
    this.repeats.set(key, count);
    return count >= POLLING_AFTER;
  }
}
