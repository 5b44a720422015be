import { setTimeout as sleep } from 'node:timers/promises';
import { userOf } from './api';
import { median, report } from './figures';

const MOST_MS = 1000;
const PAUSE_MS = 50;

/** Does the work while another user asks for their list again and again, and reports that user's longest wait. */
export async function whileOtherWaits<Result>(url: string, name: string, work: () => Promise<Result>) {
  const other = userOf(url, 0);
  async function timeList() {
    await sleep(PAUSE_MS);
    const asked = performance.now();
    await other('listAttestations', {});
    return performance.now() - asked;
  }
  const before: number[] = [];
  while (before.length < 9) before.push(await timeList());

  const started = performance.now();
  let seconds: number | undefined;
  const working = work().finally(() => (seconds = (performance.now() - started) / 1000));
  const waits: number[] = [];
  async function keepAsking() {
    while (seconds === undefined) waits.push(await timeList());
  }
  const [result] = await Promise.all([working, keepAsking()]);

  const longest = Math.max(...waits);
  const against = `${(longest / median(before)).toFixed(0)} times the ${median(before).toFixed(0)} ms before it`;
  const figure = `${name} (${seconds?.toFixed(1)} s), the longest of ${waits.length} waits`;
  report(figure, `${longest.toFixed(0)} ms, ${against}`, `under ${MOST_MS} ms`, longest < MOST_MS);
  return result;
}
