// Names in many scripts, as Poppler reads them back from the page.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Paper } from '../../../src/server/pdf/paper';
import { drawStamp } from '../../../src/server/pdf/stamp';
import { layoutOf, misplacedIn, readingOf, textOf } from '../../support/pdf';
import { lacks } from '../../support/tools';

function printOn(Kind, ...paragraphs) {
  const paper = new Kind('', '', '');
  for (const paragraph of paragraphs) paper.prose(paragraph, 0);
  return paper.finish('');
}
const print = (...paragraphs) => printOn(Paper, ...paragraphs);

/** Each line's words from left to right. Poppler gives a word's letters in that order too. */
async function linesIn(...paragraphs) {
  const lines = [];
  for (const word of layoutOf(await print(...paragraphs))[0].words.filter(({ top }) => top < 780)) {
    const line = lines.find(([first]) => Math.abs(first.top - word.top) < 8);
    if (line) line.push(word);
    else lines.push([word]);
  }
  return lines.sort((a, b) => a[0].top - b[0].top).map((words) => words.sort((a, b) => a.left - b.left));
}
const seen = (line) => line.map(({ text }) => text).join('');
const backwards = (text) => [...text.replaceAll(' ', '')].reverse().join('');

const UYGHUR = 'ئابدۇللا مۇھەممەت';

describe.skipIf(lacks('pdftotext'))('a PDF', () => {
  test('reads a fallback font only for a text that needs it', async () => {
    // An earlier file may have loaded the fonts.
    vi.resetModules();
    const fresh = await import('../../../src/server/pdf/paper');
    const read = vi.spyOn(fs, 'readFileSync');
    syncBuiltinESMExports();
    onTestFinished(() => {
      read.mockRestore();
      syncBuiltinESMExports();
    });
    const fontsRead = () => read.mock.calls.flatMap(([path]) => /noto-[a-z-]+/.exec(String(path)) ?? []);
    await printOn(fresh.Paper, '张三 · Müller（2026）¥1,200.00');
    expect(fontsRead()).toEqual([]);
    await printOn(fresh.Paper, '张三 สมชาย');
    expect(fontsRead()).toEqual(['noto-sans-thai']);
  });

  test.each([
    ['standard Chinese characters from each block that has any', '一镕堃 鿍鿏 㑇㧟 𠅤𥔲 𫄧𪟝 𫞩𫟼 𬉼𬭚'],
    ['Japanese and Hong Kong names', '𠮷田 髙橋 𨋢 𡘙'],
    ['Uyghur', UYGHUR],
    ['Hebrew', 'דוד כהן'],
    ['Tibetan', 'བཀྲ་ཤིས་དོན་གྲུབ།'],
    ['Mongolian', 'ᠪᠠᠭᠠᠲᠤᠷ\u202fᠤᠨ ᠨᠠᠷ\u180eᠠ ᠠ\u180b Өнөрбаян'],
    ['Yi', 'ꆈꌠꉙ'],
    ['Korean', '김민준 똠방각하'],
    ['Thai, Lao, Khmer and Burmese', 'สมชาย น้ำใจดี ສົມພອນ ស្រី မောင်'],
    ['Hindi', 'क्षत्रिय शर्मा'],
    ['European languages', 'Łukasz Dvořák Nguyễn İğş Ελένη Йосип'],
    ['emoji and ornaments', '👍🏽❤️👨‍👩‍👧🇨🇳𝓐₹'],
  ])('prints %s so that they can be copied', async (_script, name) => {
    expect(readingOf(await print(`申请人${name}等`))).toContain(name.replace(/\s/g, ''));
  });

  test('puts together what macOS took apart, and leaves out the direction marks of a Uyghur keyboard', async () => {
    const text = readingOf(await print('김민준 が'.normalize('NFD'), `\u200f${UYGHUR}\u200e`));
    expect(text).toContain(`김민준が${UYGHUR.replace(' ', '')}`);
    expect(text).not.toContain('U+');
  });

  test('still spells out what could hide or turn text round', async () => {
    expect(textOf(await print('pay\u200dpal a\u202ebc 张\u200b三\u3164\ue000'))).toContain(
      'pay[U+200D]pala[U+202E]bc张[U+200B]三[U+3164][U+E000]',
    );
  });

  test('joins Uyghur and Mongolian letters, and stacks Tibetan ones', async () => {
    const widthOf = async (text) => {
      const [line] = await linesIn(text);
      return line.at(-1).right - line[0].left;
    };
    expect(await widthOf('بببب')).toBeLessThan(2.2 * (await widthOf('ب')));
    expect(await widthOf('ᠠᠠᠠᠠ')).toBeLessThan(3 * (await widthOf('ᠠ')));
    expect(await widthOf('སྒྲུ')).toBeLessThan(1.2 * (await widthOf('ས')));
  });

  test('turns only the Uyghur in a Chinese line, and the whole of a Uyghur line', async () => {
    const lines = await linesIn(`申请人${UYGHUR}（男）`, `${UYGHUR} 2026年签署`, 'سودا (Acme 12) شىركىتى!');
    expect(lines.map(seen)).toEqual([
      `申请人${backwards(UYGHUR)}（男）`,
      `${backwards(UYGHUR)}2026年签署`,
      `!${backwards('شىركىتى')}(Acme12)${backwards('سودا')}`,
    ]);
  });

  test('keeps a Latin brand inside its Uyghur name, and an ending and a size after theirs', async () => {
    const lines = await linesIn('被告سودا Acme شىركىتى未到场', `${UYGHUR}.pdf · 12 B`, `${UYGHUR} · 12 B`);
    expect(lines.map(seen)).toEqual([
      `被告${backwards('شىركىتى')}Acme${backwards('سودا')}未到场`,
      `${backwards(UYGHUR)}.pdf·12B`,
      `${backwards(UYGHUR)}·12B`,
    ]);
  });

  test('leaves the first word of a Uyghur name on the first line when it wraps', async () => {
    const [first, second] = UYGHUR.split(' ');
    const before = '字'.repeat(39);
    expect((await linesIn(`${before}${UYGHUR}到场`)).map(seen)).toEqual([
      before + backwards(first),
      `${backwards(second)}到场`,
    ]);
  });

  test('ends no line of a link with a hyphen, which a reader would drop', async () => {
    const link = `https://example.com/${'ab-c-'.repeat(200)}d`;
    expect(readingOf(await print(link))).toContain(link);
  });

  test('keeps any mixture of characters within its margins', async () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 1 }),
      fc.constantFrom(...'ئا ۇ(ྲཀᠠ\u180e\u200d้ำก𠮷김ř1-\u0301😀\ud800'),
    );
    const texts = fc.sample(fc.string({ unit, maxLength: 200, size: 'max' }), { seed: 16, numRuns: 40 });
    const words = layoutOf(await print(...texts)).flatMap((page) => page.words);
    expect(words.length).toBeGreaterThan(100);
    expect(words.filter(({ left, right }) => left < 45 || right > 550)).toEqual([]);
    expect(misplacedIn(await print(UYGHUR.replace(' ', '').repeat(40)))).toEqual([]);
  });
});

test('a seal takes any script whose characters stand alone', async () => {
  expect((await drawStamp('𠮷田김Ł', true)).equals(await drawStamp('田田김Ł', true))).toBe(false);
  expect(await drawStamp(UYGHUR, true)).toBeUndefined();
});
