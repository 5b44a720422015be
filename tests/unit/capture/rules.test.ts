import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { responseHead } from '../../../src/capture/archive/http-head';
import { entriesFor, parseHosts } from '../../../src/capture/browser/environment';
import { hasWholeFile } from '../../../src/capture/network/exchange';
import { IN_VIEW_HEIGHT, planTiles, TILE_HEIGHT } from '../../../src/capture/pictures/tiles';
import { WARNING_TEXTS } from '../../../src/capture/shared/warning-texts';
import { MAX_WARNINGS, warning, WarningList } from '../../../src/capture/shared/warnings';

const seeded = { seed: 20_240_315, numRuns: 200 };

describe('warnings', () => {
  test("a site's words come out short, printable and on one line", () => {
    const hostile = fc.tuple(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\u202e', '\ud800', '😀'));
    const property = fc.property(hostile, fc.nat(400), (parts, times) => {
      const { zh, en } = warning('popupNotPreserved', { url: parts.join('').repeat(times) });
      expect(zh + en).not.toMatch(/\p{C}/u);
      expect([...en].length).toBeLessThan(250);
    });
    fc.assert(property, seeded);
  });

  test('their number is bounded, and one kind cannot crowd out another', () => {
    const list = new WarningList();
    for (let index = 0; index < 500; index++) list.add('popupNotPreserved', { url: index });
    list.add('loginWall');
    list.add('loginWall');
    expect(list.all.map(({ code }) => code)).toEqual([...Array(3).fill('popupNotPreserved'), 'loginWall']);
    for (const code of Object.keys(WARNING_TEXTS)) list.add(code);
    expect(list.all).toHaveLength(MAX_WARNINGS);
  });
});

describe('the hosts file', () => {
  test('only entries for the hosts of the capture are kept', () => {
    const entries = parseHosts(
      '# 1.1.1.1 shop.test\r\n10.0.0.1\tSHOP.test. intranet # note\n10.0.0.2 other\n::1',
    );
    expect(entriesFor(entries, ['shop.test'])).toEqual([{ address: '10.0.0.1', names: ['shop.test.'] }]);
  });

  test('entries survive any spacing and comment', () => {
    const entry = fc.record({
      address: fc.ipV4(),
      names: fc.array(fc.domain(), { minLength: 1, maxLength: 3 }),
    });
    const gaps = fc.constantFrom(' ', '\t', ' \t ');
    const property = fc.property(
      fc.array(entry, { maxLength: 4 }),
      gaps,
      fc.string(),
      (entries, gap, comment) => {
        const lines = entries.map(
          ({ address, names }) => `${gap}${[address, ...names].join(gap)}#${comment}`,
        );
        expect(parseHosts(lines.join('\r\n'))).toEqual(entries);
      },
    );
    fc.assert(property, seeded);
  });
});

test('tiles cover a page once, and every frame is drawn in view', () => {
  const band = fc
    .tuple(fc.nat(30_000), fc.nat(2_000))
    .map(([top, size]) => ({ top: top + 0.5, bottom: top + size + 1 }));
  const property = fc.property(fc.integer({ min: 1, max: 30_000 }), fc.array(band), (pageHeight, bands) => {
    let next = 0;
    for (const { top, height, inView } of planTiles(pageHeight, bands)) {
      expect(top).toBe(next);
      expect(height).toBeLessThanOrEqual(inView ? IN_VIEW_HEIGHT : TILE_HEIGHT);
      next += height;
      expect(inView).toBe(bands.some((each) => each.top < next && each.bottom > top));
    }
    expect(next).toBe(pageHeight);
  });
  fc.assert(property, seeded);
});

test('archived headers describe the archived body, and keep what the site said', () => {
  const headers = {
    ':status': '200',
    'content-encoding': 'br',
    'content-length': '7',
    'set-cookie': 'a=1\nb=2',
  };
  expect(responseHead({ status: 200, statusText: '', headers }, 20)).toEqual({
    statusline: 'HTTP/1.1 200 OK',
    httpHeaders: [
      ['X-Archive-Orig-content-encoding', 'br'],
      ['X-Archive-Orig-content-length', '7'],
      ['set-cookie', 'a=1'],
      ['set-cookie', 'b=2'],
      ['Content-Length', '20'],
    ],
  });
});

test('a range is the whole file only when it covers all of it', () => {
  const ranged = (range) => ({
    response: { status: 206, headers: { 'Content-Range': range } },
    body: { bytes: 10 },
  });
  const ranges = ['bytes 0-9/10', 'bytes 0-9/11', 'bytes 1-10/11', 'bytes 0-9/*'];
  expect(ranges.map(ranged).map(hasWholeFile)).toEqual([true, false, false, false]);
});
