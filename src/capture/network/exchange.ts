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

export interface HttpResponse {
  status: number;
  statusText: string;
  /** Repeated headers are joined by line breaks, as the browser gives them. */
  headers: HeaderMap;
  mimeType: string;
  protocol?: string;
  remoteIPAddress?: string;
  securityState: string;
  securityDetails?: TlsDetails;
}

/** One request with its response. Each hop of a redirect is an exchange of its own. */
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
  response?: HttpResponse;
  /** Whether the browser reports the headers as they crossed the wire, with cookies. */
  hasWireHeaders?: boolean;
  fromCache?: boolean;
  /** Asked for by the platform itself, to get the whole of a video or sound. */
  byPlatform?: boolean;
  /** A script's polling request. The page is complete without it. */
  isPoll?: boolean;
  /** A token in its body was replaced. */
  isEdited?: boolean;
  error?: string;
  /** Bytes of the body that reached the page. */
  received: number;
  /** `truncated` marks a stream that was still open when the capture ended, or an error's unread body. */
  body?: { path: string; bytes: number; truncated: boolean };
}

export function header(headers: HeaderMap | undefined, name: string): string | undefined {
  return Object.entries(headers ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}

export const isEventStream = ({ response }: Exchange) => response?.mimeType === 'text/event-stream';

/** The length of the decoded body according to the response's headers, if they give it. */
export function declaredLength({ method, response }: Exchange): number | undefined {
  if (method === 'HEAD' || [204, 205, 304].includes(response?.status ?? 0)) return 0;
  const length = header(response?.headers, 'content-length') ?? '';
  if (!/^\d+$/.test(length)) return undefined;
  return Number(length) > 0 && header(response?.headers, 'content-encoding') ? undefined : Number(length);
}

/** A page's error status, in place of which the browser shows a notice of its own. It is still the site's response. */
export const isUnshownError = ({ type, state, response }: Exchange) =>
  type === 'Document' && state === 'failed' && (response?.status ?? 0) >= 400;

/** The browser gives this error when such a response has no content. If it declared a length, it was cut off instead. */
export const hadEmptyBody = (exchange: Exchange) =>
  exchange.error === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE' && !declaredLength(exchange);

/** Requests that put nothing on the page: the tab's icon, beacons, hints and reports. */
export function isBackgroundRequest({ type, url, requestHeaders }: Exchange): boolean {
  if (['Ping', 'Prefetch', 'Preflight', 'CSPViolationReport', 'Manifest'].includes(type)) return true;
  if (type !== 'Other') return false;
  return url.endsWith('/favicon.ico') || (header(requestHeaders, 'accept') ?? '').startsWith('image/');
}

/** Whether this one response has the whole file, as opposed to a range of it. */
export function hasWholeFile({ response, body }: Exchange): boolean {
  if (!response || !body || body.truncated) return false;
  if (response.status !== 206) return response.status === 200;
  return header(response.headers, 'content-range') === `bytes 0-${body.bytes - 1}/${body.bytes}`;
}

/** The requests for an address, with the hops of their redirects, which share their ids. */
export function hopsFrom(exchanges: readonly Exchange[], address: string): Exchange[] {
  const ids = new Set(exchanges.filter(({ url }) => url === address).map(({ requestId }) => requestId));
  return exchanges.filter(({ requestId }) => ids.has(requestId));
}

/** A response without its body is left out: replayed, it would pass for an empty one. */
export function isArchivable(exchange: Exchange): exchange is Exchange & { response: HttpResponse } {
  return exchange.response !== undefined && (exchange.body !== undefined || exchange.state === 'redirected');
}

/** Undefined without TLS. */
export function certificateValidated({ url, response }: Exchange): boolean | undefined {
  return url.startsWith('https:') && response?.securityDetails
    ? response.securityState === 'secure'
    : undefined;
}

export const withoutFragment = (url: string) => url.replace(/#.*/, '');
