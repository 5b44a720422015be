import { expect, test } from 'vitest';
import { Passwords } from '../../../src/capture/passwords/passwords';
import { Tokens } from '../../../src/capture/passwords/tokens';

const RANDOM = 'Zk3Jd9sQw7Xz1Pv5Nr8t';

test.each([
  'https://a.test/note/1?xsec_token=§&xsec_source=pc',
  'https://a.test/s?__biz=MzA5&key=§&pass_ticket=§#rd',
  'https://a.test/cb#access_token=§&expires_in=7200',
  'https://a.test/list;jsessionid=§?page=2',
  'https://a.test/go?to=https%3A%2F%2Fb.test%2F%3Fsid%3D§%26id%3D7',
  'https://a.test/go?to=https://b.test/?ticket=§',
  'https://a.test/cb?code=§&state=1',
  'https://a.test/1.jpg?X-Amz-Signature=§',
  '<a href="/next?id=7&amp;_tb_token_=§">',
  '<input value="§" type="hidden" name="authenticity_token">',
  '<meta name="csrf-token" content="§">',
  '{"accessToken":"§","url":"/x?a=1\\u0026token=§"}',
  '"{\\"refresh_token\\":\\"§\\"}"',
  "var sessionKey = '§';",
])('hides the token in %s', (text) => {
  expect(new Tokens().hideIn(text.replaceAll('§', RANDOM))).toBe(text.replaceAll('§', '[token]'));
});

test('hides a JWT, and a name with its password before a host', () => {
  const hide = (text) => new Tokens().hideIn(text);
  expect(hide('/files/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.c2ln/1.png')).toBe('/files/[token]/1.png');
  expect(hide('https://ann:secret@a.test/')).toBe('https://[token]@a.test/');
});

test.each([
  'https://item.taobao.com/item.htm?id=674532189012&skuId=4901234567890&spm=a21n57.1.item.4.2f3b523c',
  'https://mp.weixin.qq.com/s?__biz=MzA5NzYz&mid=2650&sn=0f3c9a7e1b5d2c48a6e9d7b2f40c8311',
  'https://a.test/search?key=%E8%BF%90%E5%8A%A8%E9%9E%8B%E7%94%B7%E6%AC%BE&author=ZhangSan2024&authorId=MS4wLjABAAAA7x',
  'https://a.test/show?ticketId=202612310001&session=afternoon&code=SKU-2026',
  'https://a.test/exam?assessmentId=Ab12Cd34Ef56&sid=shop_88231x&sort_key=Price2026',
  '资源 https://pan.baidu.com/s/1aB3dE5fG7hI9?pwd=x7k2 提取码 x7k2',
  '<input name="keyword" value="Nike2026AirMax270"><a href="mailto:shop@a.test">',
  'const tokenType = "PropertyAccessExpression", url = base + "?token=" + token;',
])('leaves %s as it is', (text) => {
  expect(new Tokens().hideIn(text)).toBe(text);
});

test('hides a cookie, a header or a stored token wherever it stands, unless the page shows it', () => {
  const tokens = new Tokens();
  tokens.learnCookie({ name: 'c2', value: `${RANDOM}%2B1`, httpOnly: true });
  tokens.learnCookie({ name: 'lastItem', value: '674532189012', httpOnly: true });
  tokens.learnCookie({ name: 'session_user', value: 'ZhangSanShop2024' });
  tokens.learnEntry('Authorization', 'Bearer abc123DEF456');
  tokens.learnEntry('user', '{"name":"ann","token":"q1w2e3r4t5y6u7i8o9"}');
  tokens.spareShown('店铺 ZhangSanShop2024');
  expect(tokens.hideIn(`/${RANDOM}+1/abc123DEF456/q1w2e3r4t5y6u7i8o9/674532189012/ZhangSanShop2024`)).toBe(
    '/[token]/[token]/[token]/674532189012/ZhangSanShop2024',
  );
});

test('hides a password that was put in the address before anyone watched, but no extraction code', () => {
  const passwords = new Passwords();
  const addresses = ['https://a.test/in?user=ann&password=123', 'https://pan.test/s/1?pwd=x7k2'];
  for (const url of addresses) passwords.noteUnwatched(url);
  expect(addresses.map((url) => passwords.hideIn(url))).toEqual([
    addresses[0].replace('123', '[password]'),
    addresses[1],
  ]);
});
