import type { Run } from '../run';

/** What is left of the capture's limits, for the pages and media that are fetched after the page. */
export const millisecondsLeft = ({ startedAt, settings }: Run) =>
  Math.max(0, startedAt.getTime() + settings.limits.timeoutMs - Date.now());

export const bytesLeft = ({ settings, guard, derived }: Run) =>
  settings.limits.maxBytes - guard.bytesReceived - derived.bytesFetched;
