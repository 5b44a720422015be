import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Failure } from '#generated/types';
import { formatSize } from '#rules/format';
import { SHOW_TYPE } from '#rules/wire';
import { isOutage } from '../outage';
import { isDiskFull } from '../services';
import { errorCode } from '../startup-error';
import { ApiError, HTTP_ERRORS } from './errors';
import { localeOf } from './language';

/** How long a refused upload may go on arriving. Closing at once would lose the reply. */
const LINGER_MS = 10_000;

function toApiError(error: unknown, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (isDiskFull(error)) return new ApiError(HTTP_ERRORS.diskFull);
  if (request.raw.errored === error) return new ApiError(HTTP_ERRORS.interrupted);
  if (isOutage(error)) return new ApiError(HTTP_ERRORS.unavailable, {}, { headers: { 'retry-after': '2' } });
  const code = String(errorCode(error));
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new ApiError(HTTP_ERRORS.bodyTooLarge, { limit: formatSize(request.routeOptions.bodyLimit) });
  }
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  return status < 500
    ? new ApiError(HTTP_ERRORS.malformed)
    : new ApiError(HTTP_ERRORS.internal, { request: request.id });
}

function discardRestOf({ raw }: FastifyRequest) {
  if (raw.complete) return;
  const timer = setTimeout(() => raw.destroy(), LINGER_MS).unref();
  raw.once('close', () => clearTimeout(timer)).resume();
}

/** The one place where a failure becomes a reply. */
export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { kind, text, extra } = toApiError(error, request);
  if (kind.status >= 500) request.log.error({ err: error }, 'A request failed');
  const locale = localeOf(request);
  const body: Failure = {
    flag: false,
    data: null,
    statusCode: kind.code,
    errorMessage: text[locale],
    showType: kind.showType ?? SHOW_TYPE.error,
    shortfall: extra.shortfall,
    fieldErrors: extra.faults?.map(({ field, message }) => ({ field, message: message[locale] })),
  };
  discardRestOf(request);
  reply.removeHeader('content-disposition').removeHeader('content-length').removeHeader('connection');
  void reply
    .code(kind.status)
    .type('application/json')
    .headers(extra.headers ?? {})
    .send(body);
}
