import { expect, test } from 'vitest';
import { linkMayAct, mayAct } from '../../../src/capture/opening/words';

const request = (line) => {
  const [method, path, postData] = line.split(' ');
  return { method, url: `https://shop.example${path}`, postData };
};

test.each([
  'POST /cart/add',
  'POST /api/addToCart',
  'GET /user/follow?id=1',
  'GET /logout.php',
  'GET /index.php?act=vote&id=3',
  'POST /h5/mtop.trade.addBag/3.1',
  'POST /client.action functionId=followShop',
  'POST /rpc {"method":"comment.like"}',
  'POST /graphql {"query":"mutation{x}"}',
  'POST /comment/list/delete',
  'DELETE /comments/3',
  'PUT /comments',
])('%s may act', (line) => expect(mayAct(request(line), false)).toBe(true));

test.each([
  'GET /comments?order=desc&page=2',
  'GET /like/count',
  'GET /api/getCoupon',
  'POST /comment/list',
  'POST /h5/mtop.taobao.rate.detaillist.get/6.0',
  'POST /graphql {"query":"query{reviews}"}',
  'POST /api {"text":"like"}',
])('%s only reads', (line) => expect(mayAct(request(line), false)).toBe(false));

test('with a sign-in, any POST may act', () => {
  expect(['GET', 'POST'].map((method) => mayAct(request(`${method} /comments`), true))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['/book/12/1.html', '/book/12/2.html', false],
  ['/report', '/report?page=2', false],
  ['/book/12/1.html', '/book/12/buy', true],
  ['/thread', '/thread?action=vote', true],
])('the link from %s to %s may act: %s', (from, to, expected) =>
  expect(linkMayAct(new URL(from, 'https://site.test'), new URL(to, 'https://site.test'))).toBe(expected),
);
