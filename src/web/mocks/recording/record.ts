import { bypass } from 'msw';
import { isRow, mockOf, type Answer } from '../call';
import type { RecordedCall } from './file';

/** Passes each call on to the real server, and hands it to `keep` with its reply. Headers are never kept. */
export function createRecorder(keep: (call: RecordedCall) => Promise<unknown>): Answer {
  return async ({ id: operation, input }, request) => {
    const response = await fetch(bypass(request)).catch(() => Response.error());
    if (response.ok && !mockOf(operation).data) {
      await keep({ operation, input, status: 200 });
      return response;
    }
    const body: unknown = await response
      .clone()
      .json()
      .catch(() => undefined);
    // Any other reply comes from the proxy, and means that the server could not be reached.
    if (isRow(body)) await keep({ operation, input, status: response.status, body });
    return response;
  };
}
