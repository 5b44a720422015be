export type HeaderMap = Record<string, string>;

export interface TlsDetails {
  protocol: string;
  cipher: string;
  subjectName: string;
  issuer: string;
  sanList: string[];
  /** Seconds since 1970. */
  validFrom: number;
  validTo: number;
}

export interface Answer {
  status: number;
  statusText: string;
  /** Repeated headers are joined by line breaks, as the browser gives them. */
  headers: HeaderMap;
  mimeType: string;
  protocol?: string;
  securityState: string;
  securityDetails?: TlsDetails;
}

/** One request with its answer. Each hop of a redirect is an exchange of its own. */
export interface Exchange {
  requestId: string;
  frameId: string | undefined;
  /** Shared by a document and all that it loads. */
  loaderId: string;
  url: string;
  method: string;
  /** The browser's name for it: Document, Image, Fetch and so on. */
  type: string;
  startedAt: Date;
  requestHeaders: HeaderMap;
  requestBody: Buffer | undefined;
  /** `cancelled` means that the page itself stopped wanting it. */
  state: 'open' | 'finished' | 'redirected' | 'cancelled' | 'failed';
  answer?: Answer;
  /** Whether the browser reports the headers as they crossed the wire, with cookies. */
  hasWireHeaders?: boolean;
  fromCache?: boolean;
  /** Asked for by the platform itself, to get the whole of a video or sound. */
  byPlatform?: boolean;
  /** A script's routine request for news, which the page does not need in order to be whole. */
  isPoll?: boolean;
  error?: string;
  /** Bytes of the body that reached the page. */
  received: number;
  /** `truncated` marks a stream that was still open when the capture ended, or an error's unread body. */
  body?: { path: string; bytes: number; truncated: boolean };
}

export function header(headers: HeaderMap | undefined, name: string): string | undefined {
  return Object.entries(headers ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}

export const isEventStream = ({ answer }: Exchange) => answer?.mimeType === 'text/event-stream';

/** The length that the site promised for the body as we hold it, if it is known. */
export function promisedLength({ method, answer }: Exchange): number | undefined {
  if (method === 'HEAD' || [204, 205, 304].includes(answer?.status ?? 0)) return 0;
  const length = header(answer?.headers, 'content-length') ?? '';
  if (!/^\d+$/.test(length)) return undefined;
  return Number(length) > 0 && header(answer?.headers, 'content-encoding') ? undefined : Number(length);
}

/** A page's error status, in place of which the browser shows a notice of its own. It is still the site's answer. */
export const isUnshownError = ({ type, state, answer }: Exchange) =>
  type === 'Document' && state === 'failed' && (answer?.status ?? 0) >= 400;

/** The browser gives this error once such an answer has ended with no content. A promised length may tell of a cut. */
export const cameEmpty = (exchange: Exchange) =>
  exchange.error === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE' && !promisedLength(exchange);

/** Requests that put nothing on the page: the tab's icon, beacons, hints and reports. */
export function isIncidental({ type, url, requestHeaders }: Exchange): boolean {
  if (['Ping', 'Prefetch', 'Preflight', 'CSPViolationReport', 'Manifest'].includes(type)) return true;
  if (type !== 'Other') return false;
  return url.endsWith('/favicon.ico') || (header(requestHeaders, 'accept') ?? '').startsWith('image/');
}

/** Whether this one answer holds the whole file, as opposed to a range of it. */
export function holdsWholeFile({ answer, body }: Exchange): boolean {
  if (!answer || !body || body.truncated) return false;
  if (answer.status !== 206) return answer.status === 200;
  return header(answer.headers, 'content-range') === `bytes 0-${body.bytes - 1}/${body.bytes}`;
}

/** The requests for an address, with the hops of their redirects, which share their ids. */
export function hopsFrom(exchanges: readonly Exchange[], address: string): Exchange[] {
  const ids = new Set(exchanges.filter(({ url }) => url === address).map(({ requestId }) => requestId));
  return exchanges.filter(({ requestId }) => ids.has(requestId));
}
