import { isBackgroundRequest, isEventStream, type Exchange } from './exchange';

/** A fetch never finishes if the page does not read its body, so it is awaited only this long after its last data. */
const UNREAD_MS = 3_000;
/** After this many responses from one path, a script is taken to be polling. */
const POLLING_AFTER = 3;
/** A poll may be asking whether the content is ready, so it is followed for this long. */
const FOLLOW_POLL_MS = 5_000;
/** A repeated request may be a long poll, so it is awaited only this long. */
const REPEAT_MS = 3_000;
/** A request this soon after a scroll may be for the next part of a list, even if it looks like a poll. */
const AFTER_SCROLL_MS = 1_000;
/** A queue that has not been this short before, within this time, is still being worked off. */
const DRAINING_MS = 3_000;
/** A new WebSocket may bring the page's content, so its first message is awaited this long. */
const FIRST_MESSAGE_MS = 3_000;
/** The first may be only a greeting, so the next is awaited this long. */
const NEXT_MESSAGE_MS = 1_000;

const isDataRequest = ({ type }: Exchange) => type === 'Fetch' || type === 'XHR';

/** Tells loading from the traffic of a page that never goes idle: polls, streams and playing media. */
export class Activity {
  lastAt = performance.now();
  scrolledAt = -Infinity;
  isPolling = false;
  /** Each with the time at which we stop waiting for it. */
  private readonly awaited = new Map<Exchange, number>();
  private readonly paths = new Map<string, { firstAt: number; responses: number }>();
  private readonly completed = new Set<string>();
  /** The most requests that were awaited at once, and the fewest since then. */
  private queue = { longest: 0, shortest: 0, shortestAt: -Infinity };
  /** By address: when the page first opened it. */
  private readonly sockets = new Map<string, number>();
  private socketsAwaitedUntil = 0;

  get isLoading(): boolean {
    return this.underWay.length > 0 || performance.now() < this.socketsAwaitedUntil;
  }

  /** Whether the queue of requests is getting shorter, which that of a page that never stops asking is not. */
  get isDraining(): boolean {
    return performance.now() - this.queue.shortestAt < DRAINING_MS;
  }

  /** Whether a script awaits data that it asked for since the last scroll. */
  get isFetching(): boolean {
    const since = performance.timeOrigin + this.scrolledAt;
    return this.underWay.some(
      (each) => isDataRequest(each) && !each.isPoll && each.startedAt.getTime() >= since,
    );
  }

  started(exchange: Exchange): void {
    if (isBackgroundRequest(exchange)) return;
    const now = performance.now();
    const { firstAt, responses } = this.pathOf(exchange);
    const isOld = now - firstAt > FOLLOW_POLL_MS;
    const isRepeat = isDataRequest(exchange) && this.completed.has(requestKey(exchange));
    const isRoutine =
      isDataRequest(exchange) && responses >= POLLING_AFTER && now - this.scrolledAt > AFTER_SCROLL_MS;
    exchange.isPoll = isRepeat || (isRoutine && isOld);
    this.isPolling ||= exchange.isPoll;
    if (exchange.isPoll && isOld) return;
    this.awaited.set(exchange, isRepeat ? now + REPEAT_MS : Infinity);
    this.lastAt = now;
    const { size } = this.awaited;
    if (size > this.queue.longest) this.queue = { ...this.queue, longest: size, shortest: size };
  }

  /** A socket that keeps sending, or keeps reconnecting, is followed only as long as a poll. */
  socket(url: string, event: 'opened' | 'message' | 'closed'): void {
    const [key, now] = [url.replace(/\?.*|\d+/g, ''), performance.now()];
    const firstAt = this.sockets.get(key) ?? now;
    this.sockets.set(key, firstAt);
    if (now - firstAt > FOLLOW_POLL_MS) return;
    this.socketsAwaitedUntil = now + { opened: FIRST_MESSAGE_MS, message: NEXT_MESSAGE_MS, closed: 0 }[event];
    this.lastAt = now;
  }

  /** The response began, or more of it arrived. */
  received(exchange: Exchange): void {
    if (isEventStream(exchange) || exchange.type === 'Media') this.ended(exchange);
    else if (exchange.type === 'Fetch' && this.awaited.has(exchange)) {
      this.awaited.set(exchange, performance.now() + UNREAD_MS);
    }
  }

  ended(exchange: Exchange): void {
    if (this.awaited.delete(exchange)) this.lastAt = performance.now();
    const { size } = this.awaited;
    if (size < this.queue.shortest) this.queue = { ...this.queue, shortest: size, shortestAt: this.lastAt };
    if (!isDataRequest(exchange) || !exchange.response) return;
    this.pathOf(exchange).responses++;
    this.completed.add(requestKey(exchange));
  }

  private get underWay(): Exchange[] {
    const now = performance.now();
    return [...this.awaited].filter(([, until]) => now < until).map(([exchange]) => exchange);
  }

  private pathOf({ url }: Exchange) {
    const key = url.replace(/\d+/g, '');
    const path = this.paths.get(key) ?? { firstAt: performance.now(), responses: 0 };
    this.paths.set(key, path);
    return path;
  }
}

/** A clock or a random fraction in the query only defeats caches. */
const requestKey = ({ url, requestBody }: Exchange) =>
  url.replace(/=(0\.\d+|1\d{12})(?=&|$)/g, '=') + (requestBody?.toString('latin1', 0, 2000) ?? '');
