import { expect, test } from 'vitest';
import { Passwords } from '../../../src/capture/network/passwords';

function knowing(...typed) {
  const passwords = new Passwords();
  typed.forEach((password, index) => passwords.add(password, typed[index - 1]));
  return passwords;
}

test.each([
  ['123456', '/pay?pwd=123456&n=1', '/pay?pwd=[password]&n=1'],
  ['123456', '/pay?pwd=e10adc3949ba59abbe56e057f20f883e', '/pay?pwd=[password]'],
  ['123456', '/pay?data={%22pin%22:%22123456%22}', '/pay?data={%22pin%22:%22[password]%22}'],
  ['Base64Pass!9', '/login?p=QmFzZTY0UGFzcyE5', '/login?p=[password]'],
  ['芝麻 (a+b)', '/login?p=%E8%8A%9D%E9%BA%BB+%28a%2Bb%29', '/login?p=[password]'],
  ['123456', '/item/6612345678?id=1234567', '/item/6612345678?id=1234567'],
  ['shop', 'http://shop.example/shop/', 'http://shop.example/shop/'],
])('with the password %s, %s is sealed as %s', (password, address, sealed) => {
  expect(knowing(password).hideIn(address)).toBe(sealed);
});

test('content holds a password only as a whole value, and its beginning is no password', () => {
  const { areIn } = knowing('1234', '12345', '123456');
  expect(
    ['{"pin":"123456"}', '电话 400-1234567', '数量 1234', ''].map((text) => areIn(Buffer.from(text))),
  ).toEqual([true, false, false, false]);
  expect([
    knowing('芝麻开门').areIn(Buffer.from('密码：芝麻开门。')),
    knowing('123').areIn(Buffer.from('123')),
  ]).toEqual([true, false]);
});
