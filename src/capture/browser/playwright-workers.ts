// The only file that reaches into Playwright's internals.

import type { Page } from 'playwright-core';
import type { Session } from './sessions';

interface Internals {
  _connection: { toImpl(page: Page): { delegate: { _mainFrameSession: { _client: Session } } } };
}

/**
 * A worker runs as soon as any one debugger lets it. Playwright would do so before our own session
 * listens, and on a busy machine the worker's first requests would go unrecorded.
 */
export function keepPlaywrightOffWorkers(page: Page): Promise<unknown> {
  const { _client: own } = (page as unknown as Internals)._connection.toImpl(page).delegate._mainFrameSession;
  const options = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
  return own.send('Target.setAutoAttach', { ...options, filter: [{ type: 'iframe' }] });
}
