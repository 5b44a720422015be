import { REQUEST_TIMEOUT_MS, UPLOAD_TIMEOUT_MS } from '../constants';
import { SHORT_LIMIT_MS } from './simulation/scenarios';

/** While `isShort` holds, the pages' own timers for calls and uploads run out in seconds, not minutes. */
export function shortenTimeLimits(isShort: () => boolean) {
  const limit = (ms: number) =>
    [REQUEST_TIMEOUT_MS, UPLOAD_TIMEOUT_MS].includes(ms) && isShort() ? SHORT_LIMIT_MS : ms;
  const setTimer = window.setTimeout.bind(window);
  Object.assign(window, {
    setTimeout: (run: TimerHandler, ms = 0, ...rest: unknown[]) => setTimer(run, limit(ms), ...rest),
  });
}
