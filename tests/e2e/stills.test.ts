import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createCapturer } from '#capture';
import { scratchFolder } from '../support/scratch';
import { captureSettings } from '../support/site-capture';
import { lacks, shell } from '../support/tools';
import { colourAt } from '../unit/reading/read';

const folder = scratchFolder();
const capturer = createCapturer(captureSettings({ scratchDir: folder }));
afterAll(() => capturer.close());

const RED_THEN_BLUE = `-f lavfi -i "color=red:160x90:d=8:r=5[a];color=blue:160x90:d=8:r=5[b];[a][b]concat"`;
const TONE = '-f lavfi -i sine=d=3';

/** Stored files have no extension. */
const path = join(folder, 'file');
const stills = (signal = new AbortController().signal) => capturer.stills({ path, signal });

function stillsOf(encoding) {
  shell(`ffmpeg -v error -y ${encoding}`, folder);
  return stills();
}

describe.skipIf(lacks('ffmpeg'))('stills', () => {
  test.each([
    ['an MP4', '-c:v libvpx-vp9 -f mp4 file'],
    ['a WebM that gives no duration, as a browser records it', '-c:v libvpx -live 1 -f webm - > file'],
  ])('%s has a duration and stills from start to end', async (_, encoding) => {
    const result = await stillsOf(`${RED_THEN_BLUE} ${encoding}`);
    expect(result.seconds).toBeCloseTo(16, 0);
    expect(result.stills.map(({ seconds }) => Math.round(seconds))).toEqual([1, 3, 5, 7, 9, 11, 13, 15]);
    expect(result.stills[0]).toMatchObject({ width: 160, height: 90 });
    const colours = await Promise.all(result.stills.map((still) => colourAt(still, 80, 45)));
    expect(colours).toEqual([...Array(4).fill('red'), ...Array(4).fill('blue')]);
  });

  test('a sound has only a duration', async () => {
    expect(await stillsOf(`${TONE} -f mp3 file`)).toEqual({ seconds: expect.closeTo(3, 0), stills: [] });
  });

  test('a video in an unknown codec does not pass for a sound', async () => {
    const { problem } = await stillsOf(
      `${RED_THEN_BLUE} ${TONE} -c:v mpeg2video -c:a libopus -f matroska file`,
    );
    expect(problem.en).toMatch(/cannot be decoded/);
  });
});

test('a file that is no video gives its problem, and an abort rejects', async () => {
  writeFileSync(path, 'no video');
  expect((await stills()).problem.en).toMatch(/cannot be decoded/);
  await expect(stills(AbortSignal.timeout(10))).rejects.toMatchObject({ name: 'TimeoutError' });
});
