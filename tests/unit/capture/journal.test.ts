import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { assemble } from '../../../src/capture/remote/assemble';
import { Journal, readPiece } from '../../../src/capture/remote/journal';
import { scratchFolder } from '../../support/scratch';

const assembled = (...pieces) =>
  assemble({
    pieces: Readable.from(pieces),
    ending: 'interrupted',
    workDir: scratchFolder(),
    productVersion: 'test',
  });

test('no piece is stored behind one that failed', async () => {
  const stored = [];
  const journal = new Journal((piece) =>
    stored.push(piece) === 2 ? Promise.reject(new Error('full')) : Promise.resolve(),
  );
  const outcomes = [];
  for (const title of ['一', '二', '三']) {
    journal.add({ kind: 'title', url: '', title });
    outcomes.push(
      await journal.flush().then(
        () => 'stored',
        () => 'refused',
      ),
    );
  }
  expect([outcomes, stored.flatMap(readPiece).map(({ title }) => title)]).toEqual([
    ['stored', 'refused', 'refused'],
    ['一', '二'],
  ]);
});

test.each([[[]], [[Buffer.from('damaged')]]])(
  'a journal without a picture fails, and seals nothing',
  async (pieces) => {
    expect(await assembled(...pieces)).toMatchObject({
      outcome: 'failed',
      files: [],
      warnings: [{ code: 'recordingEmpty' }],
    });
  },
);
