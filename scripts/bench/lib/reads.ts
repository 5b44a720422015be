import assert from 'node:assert/strict';
import { hex } from '@scure/base';
import { leafHash, openCheckpoint, parseInclusionProof, parseLogKey, verifyInclusion } from '#proof';
import { userOf, type User } from './api';
import { median } from './figures';
import { digestOfRecord, RARE_COUNT, TERMS } from './records';

/** A look-up by digest is limited to 60 a minute from one address. */
const [WARM_UP, ROUNDS] = [10, 41];
const PAGE = 20;

/** Makes the request, and returns the check of its answer, which is not timed. `record` differs in each round. */
type Read = (user: User, record: number) => Promise<() => unknown>;

export const listing =
  (q: string | undefined, length: number): Read =>
  async (user) => {
    const { list } = await user('listAttestations', { q });
    return () => assert.equal(list.length, length);
  };

export const READS: Record<string, Read> = {
  'The first list page': listing(undefined, PAGE),
  'A search for a rare word': listing(TERMS.rare, RARE_COUNT),
  'A search for two rare Chinese characters': listing(TERMS.rareChinese, RARE_COUNT),
  'A search for a common word': listing(TERMS.common, PAGE),
  'A search for two common Chinese characters': listing(TERMS.commonChinese, PAGE),
  'A search for a word in one record of 200': listing(TERMS.middling, PAGE),
  'A search for a word in one record of 110': listing(TERMS.frequent, PAGE),
  'A search for a whole link': listing(TERMS.wholeLink, 1),
  'A search for one rare Chinese character': listing(TERMS.oneCharacter, RARE_COUNT),

  async 'A look-up by digest'(user, record) {
    const { total } = await user('lookUpDigest', { digest: digestOfRecord(record) });
    return () => assert.equal(total, 1);
  },

  async 'An inclusion proof'(user, index) {
    const { proof } = await user('getInclusionProof', { index });
    return async () => {
      const { logKey, chainCount } = await user('getChainInfo', {});
      const { list } = await user('listLogEntries', { page: chainCount - index, pageSize: 1 });
      const { hashes, note } = parseInclusionProof(proof);
      const leaf = leafHash(hex.decode(list[0]?.digest ?? ''));
      assert(verifyInclusion(leaf, index, hashes, openCheckpoint(note, parseLogKey(logKey ?? ''))));
    };
  },
};

export const readChart: Read = async (user) => {
  const { list } = await user('getActivity', {});
  return () => assert(list.some(({ counts }) => counts.length > 0));
};

/** The median milliseconds on each installation. They take turns, so that other work slows all alike. */
export async function timeRead(read: Read, installations: { url: string; count: number }[], rounds = ROUNDS) {
  const sides = installations.map(({ url, count }) => ({
    user: userOf(url, 0),
    count,
    times: [] as number[],
  }));
  for (let round = 0; round < WARM_UP + rounds; round++) {
    for (const { user, count, times } of round % 2 ? sides : sides.toReversed()) {
      const start = performance.now();
      const check = await read(user, Math.floor(Math.random() * count));
      times.push(performance.now() - start);
      await check();
    }
  }
  return sides.map(({ times }) => median(times.slice(WARM_UP)));
}
