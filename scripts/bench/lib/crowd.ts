import { setTimeout as sleep } from 'node:timers/promises';
import { sealDigest, userOf, type User } from './api';
import { randomDigest } from './installation';
import { TERMS } from './records';

const CROWD_MS = 60_000;
const MEAN_PAUSE_MS = 1000;

/** Users who each seal a digest, look it up, prove it, list and search, again and again. */
export async function runCrowd(url: string, size: number, durationMs = CROWD_MS) {
  const times: number[] = [];
  const errors: unknown[] = [];
  const end = Date.now() + durationMs;

  const unhurried =
    (user: User): User =>
    async (id, input) => {
      await sleep(2 * MEAN_PAUSE_MS * Math.random());
      const start = performance.now();
      return user(id, input).finally(() => times.push(performance.now() - start));
    };

  async function visit(user: User) {
    const digest = randomDigest();
    await user('listAttestations', {});
    await user('getActivity', {});
    await user('listLabels', {});
    const { proof } = await sealDigest(user, digest, 0);
    if (!proof || (await user('lookUpDigest', { digest })).total !== 1) throw new Error('A record was lost');
    await user('getInclusionProof', { index: proof.logIndex });
    for (const q of [TERMS.rare, TERMS.commonChinese]) await user('listAttestations', { q });
  }

  await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const user = unhurried(userOf(url, index));
      while (Date.now() < end) await visit(user).catch((error: unknown) => errors.push(error));
    }),
  );
  times.sort((a, b) => a - b);
  const percentile = (share: number) => times[Math.floor(share * times.length)]?.toFixed(0);
  return {
    errors,
    summary: `${errors.length} errors in ${times.length} requests (median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms)`,
  };
}
