import type { Session } from '../browser/sessions';
import { Activity } from './activity';
import { MAX_BODY_BYTES, type BodyStore } from './bodies';
import { isEventStream, type Exchange, type HeaderMap } from './exchange';

const MAX_EXCHANGES = 10_000;

/** Follows every request of a page, its frames and its workers. */
export class Recorder {
  readonly exchanges: Exchange[] = [];
  activity = new Activity();
  overflowed = false;

  private readonly open = new Map<string, { exchange: Exchange; session: Session }>();
  private readonly wireHeaders = new WireHeaders();
  private takesRequests = true;
  private stopped = false;

  constructor(
    readonly bodies: BodyStore,
    private readonly onRequest: (url: string, exchange?: Exchange) => void,
    /** The browser holds the latest bodies, up to four times this. */
    private readonly maxBodyBytes = MAX_BODY_BYTES,
  ) {}

  /** With `usesCache` the page goes on as it was, and what it takes from the cache is not recorded. */
  attach(session: Session, usesCache = false): Promise<unknown> {
    this.followRequests(session);
    this.followResponses(session);
    session.on('Network.webSocketCreated', ({ url }) => this.onRequest(url));
    this.wireHeaders.listen(session);
    session.on('Page.frameNavigated', ({ frame }) => {
      // A new main document ends the requests of every frame.
      const isReplaced = ({ frameId }: Exchange) => !frame.parentId || frameId === frame.id;
      this.abandon((exchange) => isReplaced(exchange) && exchange.loaderId !== frame.loaderId);
    });
    session.on('Page.frameDetached', ({ frameId, reason }) => {
      if (reason === 'remove') this.abandon((exchange) => exchange.frameId === frameId);
    });
    return Promise.all([
      // Durable messages hold a body's own bytes. Without them the browser re-encodes text.
      session.send('Network.enable', {
        maxTotalBufferSize: 4 * this.maxBodyBytes,
        maxResourceBufferSize: this.maxBodyBytes,
        enableDurableMessages: true,
      }),
      session.send('Network.setCacheDisabled', { cacheDisabled: !usesCache }),
      session.send('Network.setBypassServiceWorker', { bypass: !usesCache }),
    ]);
  }

  /** For a long recording, which must not grow: hands over what has ended, and forgets it. */
  takeEnded(): Exchange[] {
    const all = this.exchanges.splice(0);
    const isOpen = ({ state }: Exchange) => state === 'open' && !this.stopped;
    this.exchanges.push(...all.filter(isOpen));
    this.wireHeaders.clear();
    this.activity = new Activity();
    return all.filter((exchange) => !isOpen(exchange));
  }

  /** For a tab that goes from page to page: hands over the exchanges of every other document, and forgets them. */
  forgetAllBut(loaderId: string): Exchange[] {
    const all = this.exchanges.splice(0);
    this.exchanges.push(...all.filter((exchange) => exchange.loaderId === loaderId));
    const others = all.filter((exchange) => exchange.loaderId !== loaderId);
    this.bodies.release(others);
    this.overflowed = false;
    return others;
  }

  /** A page that polls would otherwise always have one more request under way. */
  stopTakingRequests(): void {
    this.takesRequests = false;
  }

  /** Stops recording. An open request stays open, and gets its body if all of that has arrived. */
  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.stopTakingRequests();
    for (const { exchange, session } of this.open.values()) {
      if (exchange.response && !isEventStream(exchange)) this.bodies.fetch(exchange, [session]);
    }
    this.open.clear();
    this.wireHeaders.applyTo(this.exchanges);
  }

  /** The browser reports no end for the requests of a document that it has left. */
  private abandon(isAbandoned: (exchange: Exchange) => boolean): void {
    for (const { exchange, session } of this.open.values()) {
      if (isAbandoned(exchange)) this.end(exchange.requestId, session, { state: 'cancelled' });
    }
  }

  private followRequests(session: Session) {
    // The browser's PDF viewer loads a page of its own making under the PDF's address.
    let isViewer = false;
    session.on(
      'Page.frameNavigated',
      ({ frame }) => (isViewer ||= frame.url.startsWith('chrome-extension:')),
    );
    session.on('Network.requestWillBeSent', (event) => {
      if (isViewer) return;
      const { requestId, request, redirectResponse: response } = event;
      if (response) {
        this.end(requestId, session, {
          state: 'redirected',
          response,
          hasWireHeaders: event.redirectHasExtraInfo,
        });
      }
      if (!this.takesRequests || !/^https?:/.test(request.url) || this.open.has(requestId)) return;
      this.overflowed ||= this.exchanges.length >= MAX_EXCHANGES;
      if (this.overflowed) return;

      const parts = request.postDataEntries?.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'));
      const exchange: Exchange = {
        requestId,
        frameId: event.frameId,
        loaderId: event.loaderId,
        url: request.url,
        method: request.method,
        type: event.type ?? 'Other',
        startedAt: new Date(event.wallTime * 1000),
        requestHeaders: request.headers,
        requestBody: parts && Buffer.concat(parts),
        state: 'open',
        received: 0,
      };
      this.exchanges.push(exchange);
      this.open.set(requestId, { exchange, session });
      this.activity.started(exchange);
      this.onRequest(request.url, exchange);
    });
  }

  private followResponses(session: Session) {
    session.on('Network.requestServedFromCache', ({ requestId }) => {
      const exchange = this.open.get(requestId)?.exchange;
      if (exchange) exchange.fromCache = true;
    });
    session.on('Network.responseReceived', ({ requestId, response, hasExtraInfo }) => {
      const exchange = this.open.get(requestId)?.exchange;
      if (!exchange) return;
      exchange.response = response;
      exchange.hasWireHeaders = hasExtraInfo;
      this.activity.received(exchange);
      if (!isEventStream(exchange)) return;
      const streaming = session.send('Network.streamResourceContent', { requestId });
      const soFar = streaming.then(({ bufferedData }) => bufferedData).catch(() => '');
      this.bodies.append(exchange, soFar);
    });
    session.on('Network.dataReceived', ({ requestId, dataLength, data }) => {
      const exchange = this.open.get(requestId)?.exchange;
      if (!exchange) return;
      exchange.received += dataLength;
      this.activity.received(exchange);
      if (data) this.bodies.append(exchange, data);
    });
    session.on('Network.loadingFinished', ({ requestId }) =>
      this.end(requestId, session, { state: 'finished' }),
    );
    session.on('Network.loadingFailed', ({ requestId, canceled, errorText, blockedReason }) => {
      const state = canceled ? 'cancelled' : 'failed';
      this.end(requestId, session, { state, error: errorText || blockedReason });
    });
  }

  private end(requestId: string, session: Session, ending: Partial<Exchange>) {
    const entry = this.open.get(requestId);
    if (!entry) return;
    const exchange = Object.assign(entry.exchange, ending);
    this.open.delete(requestId);
    this.activity.ended(exchange);
    if (!exchange.response || exchange.state === 'redirected' || exchange.fromCache) return;
    if (isEventStream(exchange) && exchange.state !== 'finished') return;
    this.bodies.fetch(exchange, [...new Set([entry.session, session])]);
  }
}

/** Headers as they crossed the wire, cookies included. They arrive apart from their requests, in any order. */
class WireHeaders {
  private readonly sent = new Map<string, HeaderMap[]>();
  private readonly received = new Map<string, HeaderMap[]>();

  listen(session: Session): void {
    session.on('Network.requestWillBeSentExtraInfo', (event) => add(this.sent, event));
    session.on('Network.responseReceivedExtraInfo', (event) => add(this.received, event));
  }

  clear(): void {
    this.sent.clear();
    this.received.clear();
  }

  /** The hops of a redirect share one id, and take their headers in order. */
  applyTo(exchanges: readonly Exchange[]): void {
    for (const exchange of exchanges) {
      const { requestId, response } = exchange;
      if (response && !exchange.hasWireHeaders) continue;
      exchange.requestHeaders = this.sent.get(requestId)?.shift() ?? exchange.requestHeaders;
      if (response) response.headers = this.received.get(requestId)?.shift() ?? response.headers;
    }
  }
}

function add(lists: Map<string, HeaderMap[]>, event: { requestId: string; headers: HeaderMap }) {
  lists.set(event.requestId, [...(lists.get(event.requestId) ?? []), event.headers]);
}
