import createClient from 'openapi-fetch';
import { operations } from '#generated/operations';
import type { paths } from '#generated/types';
import type { DataOf, InputOf, OperationId, PathOf } from '#rules/contract';
import { apiPath } from '#rules/pages';
import { IDEMPOTENCY_HEADER, PRICE_CHANGED_CODE, QUOTE_HEADER } from '#rules/wire';
import { REQUEST_TIMEOUT_MS } from '../constants';
import { API_BASE } from '../host';
import { createStore } from '../store';
import { forgetLostRequests, withKey } from './idempotency';
import { localError, openEnvelope, RequestError } from './request-error';
import { notaryId, queryClient, requestHeaders, TAB_ID } from './session';
import { leaveIfLoginEnded } from './show-error';

const FORM = 'application/x-www-form-urlencoded';

const client = createClient<paths>({ baseUrl: API_BASE, credentials: 'include' });

// `call` is typed by operation id, which stands for the method and the path.
const request = client.request as (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>;

/** How many requests the progress bar is waiting for. */
export const pendingRequests = createStore(0);

/** How much money the last refused request lacked, in fen. The console offers a top-up while this is set. */
export const shortfall = createStore<number | undefined>(undefined);

export interface CallOptions {
  /** For polling and account info, which do not show the progress bar. */
  background?: boolean;
  /** For a write whose retry may come after other writes. Without it, a key is chosen automatically. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

function splitInput(id: OperationId, input: object) {
  const { pathParameters, queryParameters }: Record<'pathParameters' | 'queryParameters', readonly string[]> =
    operations[id];
  const entries = Object.entries(input as Record<string, unknown>).filter(([, value]) => value !== undefined);
  const among = (names: readonly string[]) =>
    Object.fromEntries(entries.filter(([name]) => names.includes(name)));
  const body = Object.fromEntries(
    entries.filter(([name]) => ![...pathParameters, ...queryParameters].includes(name)),
  );
  return { path: among(pathParameters), query: { ...among(queryParameters), notaryId: notaryId() }, body };
}

/** The address of an operation, for a link, a picture or an upload. */
export function urlOf<Id extends OperationId>(id: Id, input: InputOf<Id>): string {
  const { path, query } = splitInput(id, input);
  const filled = apiPath(id, path as PathOf<Id>);
  const credentials: readonly string[] = operations[id].credentials;
  const tab: Record<string, string> = credentials.includes('loginCookie') ? { tab: TAB_ID } : {};
  return `${API_BASE}${filled}?${new URLSearchParams({ ...query, ...tab }).toString()}`;
}

/** Sends the prices that the pages last showed. The server refuses the call if one has risen. */
function quoteHeader() {
  const shown = queryClient.getQueryData<DataOf<'listCurrentPrices'>>(['data', 'listCurrentPrices', {}]);
  return shown && { [QUOTE_HEADER]: shown.list.map(({ service, price }) => `${service}=${price}`).join('&') };
}

async function send(id: OperationId, input: object, { idempotencyKey, signal, background }: CallOptions) {
  const { method } = operations[id];
  const accepts: readonly string[] = operations[id].accepts;
  const { body, ...params } = splitInput(id, input);
  signal?.throwIfAborted();
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, REQUEST_TIMEOUT_MS);
  signal?.addEventListener('abort', abort);
  const { data, error, response } = await request(method, operations[id].path, {
    params,
    body: accepts.length > 0 ? body : undefined,
    headers: {
      ...requestHeaders(),
      ...(method !== 'GET' && quoteHeader()),
      ...(accepts.includes(FORM) && { 'Content-Type': FORM }),
      ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
    },
    signal: stop.signal,
  })
    .catch((cause: unknown) => {
      const isLate = stop.signal.aborted && !signal?.aborted;
      throw localError(isLate ? 'timeout' : cause instanceof SyntaxError ? 'unknown' : 'network');
    })
    .finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    });
  // The server echoes the key only for a write. The method cannot tell, since many reads are POSTs.
  if (!background && response.headers.has(IDEMPOTENCY_HEADER)) forgetLostRequests();
  return openEnvelope(data ?? error, response.status);
}

/** Calls an operation. A failure is thrown as a RequestError, for the caller to show in place or pass to `showError`. */
export async function call<Id extends OperationId>(
  id: Id,
  input: InputOf<Id>,
  options: CallOptions = {},
): Promise<DataOf<Id>> {
  const weight = options.background ? 0 : 1;
  pendingRequests.set(pendingRequests.get() + weight);
  try {
    return (await (operations[id].method === 'GET' || options.idempotencyKey
      ? send(id, input, options)
      : withKey([id, input], (idempotencyKey) =>
          send(id, input, { ...options, idempotencyKey }),
        ))) as DataOf<Id>;
  } catch (error) {
    leaveIfLoginEnded(error);
    if (error instanceof RequestError && error.shortfall) shortfall.set(error.shortfall);
    if (error instanceof RequestError && error.code === PRICE_CHANGED_CODE)
      void queryClient.invalidateQueries({ queryKey: ['data'] });
    throw error;
  } finally {
    pendingRequests.set(pendingRequests.get() - weight);
  }
}
