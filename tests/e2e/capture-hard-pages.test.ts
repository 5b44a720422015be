import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PAGES, startHardPages } from '../support/hard-pages';
import { BLUE, colourOfRow, GREEN, HIDING, RED, ROW_HEIGHT, ROWS, VARIANTS } from '../support/hard-variants';
import { atEnd, scratchFolder } from '../support/scratch';
import { startCapturer } from '../support/site-capture';
import { range } from '../support/site-files';
import { ALERT_TEXT, M, OFFER, TALL_PX } from '../support/site-markers';
import { lacks, shell } from '../support/tools';

const site = await startHardPages(VARIANTS);
const capturer = startCapturer({ allowHosts: [site.host] });
atEnd(site.close);
atEnd(capturer.close);

async function captureWhole(path, request, using = capturer) {
  const result = await using.capture(site.origin + path, request);
  expect(result.warnings).toEqual([]);
  expect(result.outcome).toBe('complete');
  return result;
}

/** The colours down the left edge of the tiles, each with its height. */
function stripes(tiles) {
  const found = [];
  for (const { data, width, height } of tiles) {
    for (let y = 0; y < height; y++) {
      const colour = `#${data.toString('hex', y * width * 4, y * width * 4 + 3)}`;
      if (found.at(-1)?.[0] === colour) found.at(-1)[1]++;
      else found.push([colour, 1]);
    }
  }
  return found;
}

const textOfPdf = (bytes) => {
  const path = join(scratchFolder(), 'file.pdf');
  writeFileSync(path, bytes);
  return shell(`pdftotext ${path} -`);
};

describe.concurrent('the twelve hard pages', () => {
  const expectMore = {
    '/article': ({ archive }) =>
      expect(archive.responses.filter(({ url }) => url.includes('/img/'))).toHaveLength(21),
    '/shop': ({ archive }) => expect(JSON.parse(archive.at('/api/offer').body)).toMatchObject(OFFER),
    '/tall': ({ tiles }) => {
      const all = stripes(tiles());
      expect(all.reduce((sum, [, height]) => sum + height, 0)).toBe(TALL_PX);
      expect(all.filter(([colour]) => colour === '#eeeeee').length).toBeGreaterThanOrEqual(TALL_PX / 400);
    },
    '/redirect': ({ report }) =>
      expect(report.redirects.slice(1).map(({ url }) => new URL(url).pathname)).toEqual(
        PAGES['/redirect'].via,
      ),
    '/busy': ({ archive }) => expect(String(archive.at('/api/events').body)).toContain(M.busySse.text),
    '/frames': ({ archive }) => expect(String(archive.at('/frames/child').body)).toContain(M.iframe.text),
    '/missing': ({ httpStatus }) => expect(httpStatus).toBe(404),
    '/dialog': ({ report }) => expect(report.dialogs).toMatchObject([{ message: ALERT_TEXT }]),
  };

  test.each(Object.keys(PAGES).filter((path) => !['/video', '/download'].includes(path)))(
    '%s',
    async (path) => {
      const result = await captureWhole(path);
      const { markers, status } = PAGES[path];
      const dom = result.read('dom').join();
      expect(markers.filter(({ color }) => !result.shows(color))).toEqual([]);
      const inWords = markers.filter((marker) => marker !== M.canvas);
      expect(inWords.filter(({ text }) => !dom.includes(text) || !result.text.includes(text))).toEqual([]);
      const archive = await result.archive();
      expect(archive.at(path).status).toBe(status);
      expectMore[path]?.({ ...result, archive });
    },
  );

  test.skipIf(lacks('ffmpeg'))('/video', async () => {
    const result = await captureWhole('/video');
    const original = Buffer.from(await (await fetch(site.origin + PAGES['/video'].file)).arrayBuffer());
    expect(result.read('video').map((bytes) => bytes.equals(original))).toEqual([true]);
    expect([result.shows(M.videoPage.color), result.showsAbout(M.videoFrame.color)]).toEqual([true, true]);
    const { responses } = await result.archive();
    expect(responses.some(({ status, body }) => status === 200 && body.equals(original))).toBe(true);
  });

  test('/download', async () => {
    const result = await captureWhole('/download');
    expect(String(result.read('download'))).toContain(M.download.text);
    expect((await result.archive()).at('/download').body).toEqual(result.read('download')[0]);
  });
});

describe.concurrent('pages of the same kinds', () => {
  test.each(Object.keys(HIDING))('%s', async (path) => {
    const result = await captureWhole(path);
    expect(result.text).toContain('MARK-FOUND');
    expect(result.read('dom').join()).toContain('MARK-FOUND');
    expect(result.shows(GREEN)).toBe(true);
  });

  const ALL_ROWS = range(ROWS, (row) => [colourOfRow(row), ROW_HEIGHT]);

  test.each([
    ['/recycling-page', false, ALL_ROWS],
    ['/recycling-area', true, ALL_ROWS],
    ['/sticky-recycling-area', true, [[RED, 100], ...ALL_ROWS]],
    ['/sticky-area', true, [[RED, 80], ...ALL_ROWS]],
  ])('%s has every row once, in order', async (path, isArea, expected) => {
    const { tiles, report, text, read } = await captureWhole(path);
    expect(stripes(tiles().filter((_, index) => Boolean(report.screenshots[index].area) === isArea))).toEqual(
      expected,
    );
    const dom = read('dom').join();
    expect(
      range(ROWS, (row) => `Row ${row}.`).filter((row) => !text.includes(row) || !dom.includes(row)),
    ).toEqual([]);
    expect(report.actions.map(({ action }) => action)).toContain(isArea ? 'scrollArea' : 'scrollToDraw');
  });

  test('the page is drawn with its overlay first, and the report tells the other picture apart', async () => {
    const { tiles, report } = await captureWhole('/under-mask');
    expect(tiles().map((tile) => stripes([tile]).some(([colour]) => colour === GREEN))).toEqual([
      false,
      true,
    ]);
    expect(report.screenshots.map(({ overlaysHidden }) => overlaysHidden)).toEqual([undefined, true]);
    expect(report.actions.map(({ action }) => action)).toContain('hideOverlays');
  });

  test('what a field shows is in the text', async () => {
    expect((await captureWhole('/filled-form')).text).toBe('Text \nMARK-FOUND\n');
  });

  test("every picture of a shop's gallery is drawn", async () => {
    expect((await captureWhole('/gallery', { type: 'shop' })).shows(GREEN)).toBe(true);
  });

  test('a sticky header is drawn once, and the tiles meet', async () => {
    const { tiles } = await captureWhole('/sticky-tall');
    expect(stripes(tiles())).toEqual([
      [RED, 80],
      [BLUE, 10_000],
      [GREEN, 10_000],
    ]);
  });

  test("a download may outlast the capture's time limit while its bytes flow", async () => {
    const hurried = startCapturer({ allowHosts: [site.host], limits: { timeoutMs: 10_000 } });
    atEnd(hurried.close);
    expect((await captureWhole('/trickle.bin', {}, hurried)).read('download')[0]).toHaveLength(48_000);
  });
});

describe.concurrent('options', () => {
  test('a phone has a narrow screen, touch and its own name, and the report says that it is emulated', async () => {
    const { text, tiles, shows, report } = await captureWhole('/responsive', { device: 'phone' });
    expect(text).toMatch(/^390 true .*Android.* Mobile /);
    expect([tiles()[0].width, shows(GREEN)]).toEqual([390, true]);
    expect(report.notes[0].en).toContain('No real phone');
  });

  test.skipIf(lacks('pdftotext'))('a printed PDF has the text', async () => {
    const { read, text } = await captureWhole('/responsive', { print: true });
    expect(text).not.toContain('Headless');
    expect(textOfPdf(read('print')[0])).toContain('MARK-FOUND');
  });
});
