import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { createDigester } from '../../../src/server/digests/digester';
import { digestsOf } from '../../support/tools';

const MIB = 1024 * 1024;
const CONTENT = randomBytes(20 * MIB);

/** Reuses one buffer, as a reader may. */
async function digest(bytes, chunkSize) {
  const digester = createDigester();
  const chunk = Buffer.alloc(chunkSize);
  for (let at = 0; at < bytes.length; at += chunkSize)
    await digester.update(chunk.subarray(0, bytes.copy(chunk, 0, at)));
  return digester.finish();
}

test("gives the SM3 standard's own example", async () => {
  const { sm3 } = await digest(Buffer.from('abc'), 1);
  expect(sm3).toBe('66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0');
});

test.each([
  [0, 1],
  [8 * MIB - 1, 65_536],
  [8 * MIB, MIB],
  [8 * MIB + 1, 99_991],
  [20 * MIB, 11 * MIB],
])('agrees with node:crypto on %i bytes in chunks of %i', async (size, chunkSize) => {
  const bytes = CONTENT.subarray(0, size);
  expect(await digest(bytes, chunkSize)).toEqual(digestsOf(bytes));
});

test('keeps apart more streams than there are cores', async () => {
  const streams = Array.from({ length: availableParallelism() + 1 }, (_, at) =>
    CONTENT.subarray(at, 9 * MIB),
  );
  expect(await Promise.all(streams.map((bytes) => digest(bytes, MIB)))).toEqual(streams.map(digestsOf));
});
