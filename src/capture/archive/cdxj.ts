import { appendRequestQuery, getSurt, postToGetUrl } from 'warcio';
import { attempt } from '#rules/attempt';
import { header, type Exchange } from '../network/exchange';

interface Place {
  digest: string;
  offset: number;
  length: number;
  filename: string;
}

const MAX_QUERY_LENGTH = 4096;

export function indexLine(exchange: Exchange, place: Place): string {
  const { url, method, response } = exchange;
  const timestamp = exchange.startedAt.toISOString().replace(/\D/g, '').slice(0, 14);
  const requestBody = bodyAsQuery(exchange);
  const keyUrl = requestBody === undefined ? url : appendRequestQuery(url, requestBody, method);
  const fields = {
    url,
    mime: response?.mimeType,
    status: response?.status,
    ...place,
    ...(method === 'GET' ? {} : { method, requestBody }),
  };
  return `${getSurt(keyUrl).replace(/\s/g, encodeURIComponent)} ${timestamp} ${JSON.stringify(fields)}\n`;
}

/** Replay tools tell two posts to one URL apart by their bodies, written as a query. */
function bodyAsQuery({ url, method, requestHeaders, requestBody }: Exchange): string | undefined {
  const headers = new Map([['content-type', header(requestHeaders, 'content-type') ?? '']]);
  const request: Parameters<typeof postToGetUrl>[0] = { url, method, headers, postData: requestBody };
  // A body that is not what its type says is still archived, under the plain URL.
  return attempt(() => postToGetUrl(request, MAX_QUERY_LENGTH)) ? String(request.requestBody) : undefined;
}
