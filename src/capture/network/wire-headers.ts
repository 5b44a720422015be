import type { Session } from '../browser/sessions';
import type { Exchange, HeaderMap } from './exchange';

/** Headers as they crossed the wire, cookies included. They arrive apart from their requests, in any order. */
export class WireHeaders {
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
