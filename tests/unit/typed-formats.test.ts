import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TYPED_FORMATS } from '#rules/typed-formats';

test.each([
  [
    'phone',
    [
      '+86 138-0000-0000',
      '１３８　００００　００００',
      '008613800000000',
      '(+86)138 0000 0000',
      '\u202d13800000000\u202c',
    ],
    '13800000000',
  ],
  ['phone', ['1380000000', '138000000001', '12800000000', '+1 13800000000', '1380000000O', ''], undefined],
  ['contactPhone', ['0571-8888 0000', '+86 571 88880000', '（0571）88880000'], '057188880000'],
  ['contactPhone', ['+852 2888 0000'], '+85228880000'],
  ['contactPhone', ['88880000', '+861380000', 'call me'], undefined],
  ['digits', ['012 345', '０１２３４５', ' 012345\n'], '012345'],
  ['digits', ['12345', '1234567', '12345a'], undefined],
  ['identityNumber', ['110105 19491231 002x', '１１０１０５１９４９１２３１００２Ｘ'], '11010519491231002X'],
  ['identityNumber', ['110105194912310021', '11010519491231002', '110105299912310022'], undefined],
  ['creditCode', ['9111 0000 6000 3734 1l', '９１１１００００６０００３７３４１Ｌ'], '91110000600037341L'],
  ['creditCode', ['91110000600037341M', '9111000060003734IL', '000000000000000000'], undefined],
  ['newPassword', ['short1!', '1234567890', 'abababababab'], undefined],
  ['emailAddress', [' Name@Example.com ', 'name＠example.com'], 'name@example.com'],
  [
    'emailAddress',
    ['a@example.com, b@example.com', 'a@example.com\r\nBcc: b@example.com', 'name'],
    undefined,
  ],
  ['webAddress', ['ftp://example.com', 'https://user:secret@example.com', 'example.com'], undefined],
])('%s reads %j as %s', (format, spellings, value) => {
  expect(spellings.map(TYPED_FORMATS[format].read)).toEqual(spellings.map(() => value));
});

test.each([
  ['identityNumber', '11010519491231002X'],
  ['creditCode', '91110000600037341L'],
])('%s notices any one wrong digit', (format, right) => {
  const change = fc.tuple(fc.nat(17), fc.nat(9)).filter(([at, digit]) => right[at] !== String(digit));
  fc.assert(
    fc.property(
      change,
      ([at, digit]) =>
        TYPED_FORMATS[format].read(right.slice(0, at) + digit + right.slice(at + 1)) === undefined,
    ),
    { seed: 1 },
  );
});
