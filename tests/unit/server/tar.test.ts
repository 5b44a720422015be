import { expect, test } from 'vitest';
import { headerOf, parseHeader, tarEntry } from '../../../src/server/backup/tar';

test.each([0, 1, 8 ** 11 - 1, 8 ** 11, 10 * 1024 ** 3, 2 ** 45])(
  'a header holds a size of %d bytes',
  (bytes) => {
    expect(parseHeader(headerOf('blobs/a', bytes))).toEqual({ name: 'blobs/a', bytes });
  },
);

test('no changed byte of a header goes unnoticed', () => {
  for (let at = 0; at < 512; at++) {
    const header = headerOf('blobs/a', 1234);
    header[at] ^= 1;
    expect(() => parseHeader(header), `byte ${at}`).toThrow('not valid');
  }
});

test('content of another length than announced is an error', async () => {
  const drain = async () => {
    for await (const chunk of tarEntry('a', 3, [Buffer.from('ab')])) void chunk;
  };
  await expect(drain()).rejects.toThrow('changed while it was being read');
});
