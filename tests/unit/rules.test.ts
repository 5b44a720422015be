import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { dayRange } from '#rules/dates';
import { findDigest, readDigest } from '#rules/digest';
import * as format from '#rules/format';
import { readIdentityNumber } from '#rules/identity-number';
import {
  findPreservationNumbers,
  makePreservationNumber,
  readPreservationNumber,
} from '#rules/preservation-number';
import { isSampleUrl } from '#rules/sample';
import { fill, pickLocale, say } from '#rules/text';
import { forAll } from '../support/property';

afterEach(() => vi.unstubAllEnvs());

describe('formatting', () => {
  test.each([
    ['formatMoney', [123456789], '1,234,567.89'],
    ['formatMoney', [-5], '-0.05'],
    ['formatMoney', [0], '0.00'],
    ['formatMoney', [Number.MAX_SAFE_INTEGER], '90,071,992,547,409.91'],
    ['formatMoney', [null], '-'],
    ['formatMoney', [1.5], '-'],
    ['formatNumber', [1234.5], '1,234.50'],
    ['formatNumber', [NaN], '-'],
    ['formatSize', [0], '0.00 B'],
    ['formatSize', [1536], '1.50 KB'],
    ['formatSize', [1024 ** 2 - 1], '1.00 MB'],
    ['formatSize', [1024 ** 4], '1,024.00 GB'],
    ['formatSize', [undefined], '-'],
    ['formatDuration', [90_061, 'zh'], '1天1小时1分1秒'],
    ['formatDuration', [3601, 'en'], '1h 1s'],
    ['formatDuration', [59.6, 'en'], '1m'],
    ['formatDuration', [0, 'en'], '-'],
    ['formatInstant', ['2026-02-28T16:00:00Z', 'Asia/Shanghai'], '2026-03-01 00:00:00 UTC+8'],
    ['formatInstant', ['2026-03-01T00:00:00Z', 'Asia/Kolkata'], '2026-03-01 05:30:00 UTC+5:30'],
    ['formatInstant', ['2026-03-01T00:00:00Z', 'UTC'], '2026-03-01 00:00:00 UTC'],
    ['formatInstant', [null], '-'],
    ['formatInstant', ['not a time'], '-'],
    ['truncate', ['𠮷𠮷𠮷', 3], '𠮷𠮷𠮷'],
    ['truncate', ['𠮷𠮷𠮷', 2], '𠮷…'],
    ['maskName', ['𠮷田先生'], '𠮷***'],
    ['maskName', ['张'], '***'],
    ['plainLine', ['a\n\u202e\ud800😀'], 'a\ufffd\ufffd\ufffd😀'],
  ])('%s of %j is %s', (name, input, expected) => {
    expect(format[name](...input)).toBe(expected);
  });

  test('money loses no fen', () => {
    forAll(
      fc.maxSafeInteger(),
      (fen) => BigInt(format.formatMoney(fen).replace(/[,.]/g, '')) === BigInt(fen),
    );
  });
});

test.each([
  ['Asia/Shanghai', '2026-12-31', '2026-12-30T16:00:00.000Z', '2026-12-31T16:00:00.000Z'],
  ['America/New_York', '2026-03-08', '2026-03-08T05:00:00.000Z', '2026-03-09T04:00:00.000Z'],
  // This day starts at 01:00, because the clocks skip midnight.
  ['America/Santiago', '2024-09-08', '2024-09-08T04:00:00.000Z', '2024-09-09T03:00:00.000Z'],
])('a range in %s includes its last day, %s', (zone, day, from, before) => {
  vi.stubEnv('TZ', zone);
  expect(dayRange(day, day)).toEqual({ from, before });
});

test.each([
  ['110105 19491231 002x', { number: '11010519491231002X', birthday: '1949-12-31', gender: 'female' }],
  ['１１０１０５４９１２３１００１', { number: '110105491231001', birthday: '1949-12-31', gender: 'male' }],
  ['110105194912310021', undefined],
  ['110105490230001', undefined],
  ['110105491301001', undefined],
  ['', undefined],
])('the identity number "%s" gives %j', (input, identity) => {
  expect(readIdentityNumber(input)).toEqual(identity);
});

test('a link is the sample only on its own host', () => {
  const urls = ['http://sample.yinzheng.invalid/a', 'http://sample.yinzheng.invalid.example/'];
  expect(urls.map(isSampleUrl)).toEqual([true, false]);
});

test('a preservation number is read as people copy it', () => {
  expect(makePreservationNumber(new Uint8Array(15).fill(255))).toBe('YZ-ZZZZZ-ZZZZZ-ZZZZZ-ZZZZZ');
  forAll(fc.uint8Array({ minLength: 15, maxLength: 15 }), (random) => {
    const number = makePreservationNumber(random);
    const copied = number.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('-', ' — ');
    expect([copied, number.slice(0, -1), `${number}0`].map(readPreservationNumber)).toEqual([
      number,
      undefined,
      undefined,
    ]);
  });
});

const NUMBER = 'YZ-7K3M9-QWDX2-BFH4T-C8N50';

test.each([
  `保全编号：${NUMBER}。`,
  `保全编号\nNumber${NUMBER}\n证据名称`,
  `${NUMBER} · 第 1 版 / Edition 1`,
  '编号　ＹＺ－７Ｋ３Ｍ９－ＱＷＤＸ２－ＢＦＨ４Ｔ－Ｃ８Ｎ５０',
  'No. yz 7k3m9 qwdx2 bfh4t c8n5o (copy)',
  'YZ-7K3M9-QW\nDX2-\u200bBFH4T\u2212C8N50',
  `https://example.com/website-show/query?no=${NUMBER}&notaryId=default`,
  `https://example.com/go?to=%2Fquery%3Fno%3D${NUMBER.replaceAll('-', '%2D')}%26a`,
  `${NUMBER} (1).pdf`,
  `XYZ Trading Company Ltd Inc ${NUMBER}`,
])('the number is found in %j', (text) => expect(readPreservationNumber(text)).toBe(NUMBER));

test('of two numbers, neither is picked', () => {
  const second = NUMBER.replace('7', '8');
  const text = `${NUMBER}、${second}、${NUMBER}`;
  expect([findPreservationNumbers(text), readPreservationNumber(text)]).toEqual([
    [NUMBER, second],
    undefined,
  ]);
});

test('a digest is found beside its caption', () => {
  const half = 'ab'.repeat(16);
  const typed = [`清单 Manifest SHA-256 ${half}\n${half}`, `SM3:${half}${half}`, `${half}${half}  face.pdf`];
  expect([...typed, `${half}${half}a`].map(findDigest)).toEqual([...Array(3).fill(half + half), undefined]);
});

test('a digest is read as tools print it', () => {
  const typed = ['ＡB: '.repeat(32), 'a'.repeat(63), 'g'.repeat(64)];
  expect(typed.map(readDigest)).toEqual(['ab'.repeat(32), undefined, undefined]);
});

describe('texts', () => {
  test('take each value once, as it is', () => {
    expect(say({ en: '{a} {b} {constructor}' }, 'en', { a: '{b}$&', b: 0 })).toBe('{b}$& 0 {constructor}');
  });

  test("leave a user's braces, quotes and tags as they are, also once filled", () => {
    const name = "<b>'{count}' {n, plural, one {a} other {b}}";
    const filled = fill({ zh: '{name}', en: '<{name}>' }, { name });
    expect([filled.zh, say(filled, 'en')]).toEqual([name, `<${name}>`]);
  });

  test.each([
    [['fr', ' ZH-tw', 'en'], 'zh'],
    [['en-GB', 'zh'], 'en'],
    [[], 'en'],
  ])('for %j are in %s', (tags, locale) => {
    expect(pickLocale(tags)).toBe(locale);
  });

  const STRING = String.raw`(?:'((?:[^'\\\n]|\\.)*)'|"([^"\n]*)")`;
  const messages = readdirSync('src', { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [
      ...readFileSync(join('src', path), 'utf8').matchAll(new RegExp(`zh: ${STRING},\\s+en: ${STRING}`, 'g')),
    ])
    .map(([, zh, zhDouble, en, enDouble]) => ({
      zh: zh ?? zhDouble,
      en: (en ?? enDouble).replaceAll("\\'", "'"),
    }))
    .filter(({ zh, en }) => /\{\w+\}/.test(zh + en));

  test('all show the same values in both languages', () => {
    expect(messages.length).toBeGreaterThan(200);
    for (const text of messages) {
      const names = `${text.zh}${text.en}`.match(/(?<=\{)\w+/g).filter((name) => !/^(zh|en)$/.test(name));
      const values = { zh: '', en: '', ...Object.fromEntries(names.map((name) => [name, `«${name}»`])) };
      const shown = (locale) => new Set(say(text, locale, values).match(/«\w+»|\{/g));
      expect.soft(shown('zh'), text.en).toEqual(shown('en'));
    }
  });

  test('never put a plural after the number 1', () => {
    const counts = 'count total size rows bytes events extracted seconds minutes days'.split(' ');
    const ones = Object.fromEntries(counts.map((name) => [name, 1]));
    const wrong = /\b1 (more |later |working )?(?!is|was|becomes)([a-z]+s|are|were)\b/;
    expect(messages.map((text) => say(text, 'en', ones)).filter((en) => wrong.test(en))).toEqual([]);
    const files = { en: '{count, plural, one {One file in {name}} other {{count} files}}' };
    expect([0, 1, 2].map((count) => say(files, 'en', { count, name: '{count}' }))).toEqual([
      '0 files',
      'One file in {count}',
      '2 files',
    ]);
  });
});

test('a text is blank unless one of its characters leaves a mark', () => {
  const blank = ['', ' \n\u3000', '\u200b', '\u3164', '\uffa0\u115f', '\u2800', '\ufeff\u2060', '\u{e0041}'];
  expect(blank.filter((text) => !format.isBlank(text))).toEqual([]);
  expect(['0', '-', '\u200b李', '𠮷', '👩‍⚖️', 'é'].filter(format.isBlank)).toEqual([]);
});
