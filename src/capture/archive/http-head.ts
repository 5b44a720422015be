import { STATUS_CODES } from 'node:http';
import type { Exchange, HeaderMap, HttpResponse } from '../network/exchange';

export interface HttpHead {
  statusline: string;
  httpHeaders: [string, string][];
}

/** These describe the bytes on the wire, whereas the archive holds them unpacked. */
const WIRE_FORMAT = /^(content-encoding|transfer-encoding|content-length)$/i;

function lines(headers: HeaderMap): [string, string][] {
  return Object.entries(headers)
    .filter(([name]) => !name.startsWith(':'))
    .flatMap(([name, values]) => values.split(/[\r\n]+/).map((value): [string, string] => [name, value]));
}

/** WARC knows only HTTP/1 syntax. The report names the protocol that was really spoken. */
export function responseHead(response: HttpResponse, bodyBytes: number): HttpHead {
  const length = String(bodyBytes);
  const httpHeaders = lines(response.headers).map(([name, value]): [string, string] => {
    const stillTrue = !WIRE_FORMAT.test(name) || (/length/i.test(name) && value === length);
    return [stillTrue ? name : `X-Archive-Orig-${name}`, value];
  });
  if (!httpHeaders.some(([name]) => /^content-length$/i.test(name))) {
    httpHeaders.push(['Content-Length', length]);
  }
  const phrase = response.statusText || (STATUS_CODES[response.status] ?? '');
  return { statusline: `HTTP/1.1 ${response.status} ${phrase}`, httpHeaders };
}

export function requestHead({ url, method, requestHeaders }: Exchange): HttpHead {
  const { host, pathname, search } = new URL(url);
  // Proxy headers were meant for the guard, and never reached the site.
  const sent = lines(requestHeaders).filter(([name]) => !/^(host|proxy-.*)$/i.test(name));
  return { statusline: `${method} ${pathname}${search} HTTP/1.1`, httpHeaders: [['Host', host], ...sent] };
}
