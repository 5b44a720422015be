import { header } from '../network/exchange';
import { mainExchange, type Run } from '../run';
import type { CaptureResult } from '../types';

/** `Retry-After` is a number of seconds or a date. */
function retryAfterSeconds(value: string | undefined, now: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(value)) return Number(value);
  const date = value.includes('GMT') ? Date.parse(value) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, Math.ceil((date - now) / 1000));
}

/** Whether the site, as opposed to another that its page uses, asked to be left alone for a while. */
export function pushbackOf(run: Run): CaptureResult['pushback'] {
  const main = mainExchange(run);
  if (!main) return undefined;
  const { host } = new URL(main.url);
  const refusal = run.recorder.exchanges.findLast(({ url, answer }) => {
    const isBusy = answer?.status === 503 && header(answer.headers, 'retry-after') !== undefined;
    return (isBusy || answer?.status === 429) && new URL(url).host === host;
  });
  if (!refusal && !run.warnings.all.some(({ code }) => code === 'botChallenge')) return undefined;
  const seconds = retryAfterSeconds(header((refusal ?? main).answer?.headers, 'retry-after'), Date.now());
  return seconds === undefined ? {} : { retryAfterSeconds: seconds };
}
