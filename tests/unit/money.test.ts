import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatYuan, plainYuan, readYuan } from '#rules/money';
import { forAll } from '../support/property';

test.each([
  ['100', 10_000],
  ['1,000', 100_000],
  ['1，000.5', 100_050],
  ['￥100', 10_000],
  ['¥ 0.07', 7],
  ['１２．５', 1250],
  ['１００元', 10_000],
  [' 19.99 ', 1999],
  ['\u200b8。8', 880],
  ['RMB 1,234,567.89', 123_456_789],
  ['1.10', 110],
  ['0', 0],
])('%j is %i fen', (typed, fen) => {
  expect(readYuan(typed)).toBe(fen);
});

test.each([
  '',
  '-1',
  '－５',
  '1.234',
  '1,50',
  '0,100',
  '1,0000',
  '1e3',
  '1 000',
  '1.2.3',
  '$5',
  '十',
  '0x10',
  'Infinity',
  '9'.repeat(13),
])('%j is no amount', (typed) => {
  expect(readYuan(typed)).toBeUndefined();
});

test('an amount is read back as it was written, to the fen', () => {
  forAll(fc.integer({ min: 0, max: 10 ** 13 }), (fen) => {
    expect([readYuan(formatYuan(fen)), readYuan(plainYuan(fen))]).toEqual([fen, fen]);
  });
});
