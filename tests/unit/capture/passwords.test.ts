import { describe, expect, test } from 'vitest';
import { Passwords } from '../../../src/capture/passwords/passwords';

const SITE = 'https://shop.example';
const TAB = { id: 1, url: `${SITE}/login` };
const STRONG = 'k7#芝麻 (a+b)&"x';

/** A sign-in page with `password` typed key by key, after the addresses in `earlier` were visited. */
function typing(password, { earlier = [], name = 'p' } = {}) {
  const passwords = new Passwords();
  let requests = 0;
  function request(path, { body, type = 'Document', site = SITE, startedAt = new Date() } = {}) {
    const exchange = {
      ...{ requestId: String(++requests), url: new URL(site + path).href, type, startedAt },
      ...{ requestHeaders: {}, requestBody: body && Buffer.from(body) },
    };
    passwords.noteRequest(exchange);
    return {
      exchange,
      sealed: () => passwords.hideInHead(exchange).url.replace(site, ''),
      withholds: (content) => passwords.areIn(Buffer.from(content), exchange),
    };
  }
  const visited = earlier.map((path) => request(path, { startedAt: new Date(0) }));
  for (let at = 0; at < password.length; at++)
    passwords.beforeAction(TAB, [{ name, before: password.slice(0, at), after: password.slice(0, at + 1) }]);
  function signIn() {
    request('/session', { body: `p=${encodeURIComponent(password)}` });
    passwords.noteNavigation(TAB.id, `${SITE}/home`);
  }
  return { passwords, request, visited, signIn };
}

const base64 = (text) => encodeURIComponent(Buffer.from(text).toString('base64'));

test.each([
  ['123456', '/pay?pwd=@&n=1', '123456'],
  ['123456', '/login/ann/@', '123456'],
  ['123456', '/login/david/@', '123456'],
  ['123456', '/login/android/@', '123456'],
  ...[
    ...[
      '/login/id/@',
      '/pay/order/@',
      '/login/sid/@',
      '/login/goods/@',
      '/login/userId/@',
      '/in/v/@',
      '/id/@',
    ],
    ...['/login?id=@', '/pay?order=@', '/login?no=@', '/login?userId=@', '/login?size=@', '/login?sku=@'],
    ...['/login/%E8%B4%A6%E5%8F%B7/@', '/login/ann/@.html', '/login/ann/@.gif', '/login/ann@', '/login/@x7'],
  ].map((path) => ['123456', path, '123456']),
  ['sesame', '/login/order/@', 'sesame'],
  ['888888', '/api/signin/13900001111@', '888888'],
  ['888888', '/in?k=@4071', '888888'],
  ['qwerty', '/signin/zhao@', 'qwerty'],
  ['qwerty', '/in/@zhao', 'qwerty'],
  ['123456', '/pay?auth=@', base64('id:123456')],
  ['123456', '/login/ann-@.json', '123456'],
  ['123456', '/login;code=@', '123456'],
  ['123456', '/pay?data={%22k%22:%22@%22}', '123456'],
  ['123456', '/pay/@', 'e10adc3949ba59abbe56e057f20f883e'],
  ['123456', '/pay?auth=@', base64('ann:123456')],
  ['123456', '/strength?of=@', '12345'],
  ['shop', '/in/@', 'shop'],
  ['7', '/session?p=@', '7'],
  ['芝麻开门', '/session?p=@', '%D6%A5%C2%E9%BF%AA%C3%C5'],
  ['123456', '/session?password=@', '6f1c0e5a9b7d4c3e2a1f'],
  [STRONG, '/login/@/go', encodeURIComponent(STRONG)],
  [STRONG, '/login?x=@', new URLSearchParams({ '': STRONG }).toString().slice(1)],
  [STRONG, '/login?to=%2Fa%3Fx%3D@', encodeURIComponent(encodeURIComponent(STRONG))],
  [STRONG, '/login?x=@', base64(JSON.stringify({ k: STRONG }))],
])('the password %s is hidden in %s, sent as %s, and wherever that is repeated', (password, path, sent) => {
  const { passwords, request } = typing(password);
  const { exchange, sealed } = request(path.replace('@', sent));
  passwords.notePageLeft();
  expect(sealed()).toBe(path.replace('@', '[password]'));
  const counter = (address) => `https://count.example/?from=${address}`;
  expect(passwords.hideIn(counter(encodeURIComponent(exchange.url)))).toContain('[password]');
  expect(request('/next').withholds(`<script>from = ${JSON.stringify(exchange.url)}</script>`)).toBe(true);
});

describe('an ordinary password', () => {
  const PAGE = '<p style="color:#123456">销量 123456</p><a href="/goods?id=123456">123456</a>';

  test.each(['/goods?id=123456', '/order/123456', '/p/123456', '/list?p=123456', '/a#123456', '/s?q=123456'])(
    'leaves %s and its page alone once it has been sent',
    (path) => {
      const { request, passwords } = typing('123456');
      request('/session?user=ann&p=123456');
      passwords.noteNavigation(TAB.id, `${SITE}/home`);
      const { sealed, withholds } = request(path);
      expect([sealed(), withholds(PAGE), passwords.hideInNew('123456 - 店铺')]).toEqual([
        path,
        false,
        '123456 - 店铺',
      ]);
    },
  );

  test('is told from the same number in the very request that sends it', () => {
    const { request, visited } = typing('123456', { earlier: ['/p/123456'] });
    const paths = ['/session?next=%2Fp%2F123456&k=123456', '/p/123456', '/goods?id=123456', '/n/91234567'];
    expect(paths.map((path) => request(path).sealed())).toEqual([
      '/session?next=%2Fp%2F123456&k=[password]',
      ...paths.slice(1),
    ]);
    expect([visited[0].sealed(), visited[0].withholds('默认密码：123456')]).toEqual(['/p/123456', false]);
  });

  test.each([
    ['/goods?id=123456', '/login/id/@'],
    ['/order/123456', '/pay/order/@'],
    ['/share?pwd=123456', '/login?pwd=@'],
    ['/list?id=1234567', '/login?id=@'],
  ])('leaves the earlier %s alone, and is hidden after the same word in %s', (earlier, path) => {
    const { request } = typing('123456', { earlier: [earlier] });
    expect([request(path.replace('@', '123456')).sealed(), request(earlier).sealed()]).toEqual([
      path.replace('@', '[password]'),
      earlier,
    ]);
  });

  test.each([
    ['/goods?id=123456', '/stock?id=123456'],
    ['/p/123456', '/captcha?next=%2Fp%2F123456'],
    ['/order/123456', '/api/order/123456/pay', 'k=123456'],
    ['/order/123456', '/api/order/123456/pay', 'password=c2VhbGVkIHdpdGggYSBrZXk'],
    ['/', '/goods?from=login&id=123456'],
    ['/', '/img/123456.jpg', 'k=123456'],
    ['/', '/in?t=1767225600123456', 'k=123456'],
    ['/n/1234567', '/n/1234567'],
  ])('is not given away by a mark: after %s, the sign-in page may ask for %s', (earlier, path, body) => {
    const { request } = typing('123456', { earlier: [earlier] });
    expect(request(path, { body }).sealed()).toBe(path);
  });

  test.each(['/goods?id=123456', '/goods/123456.html'])(
    'leaves the item of %s alone under any name once it is sent, but not a repeat of the sign-in',
    (earlier) => {
      const { passwords, request } = typing('123456', { earlier: [earlier] });
      const { exchange } = request('/session', { body: 'k=123456', type: 'Fetch' });
      const paths = ['/api/price?skuIds=123456', '/api/stock/123456', '/cart?gid=123456'];
      expect(paths.map((path) => request(path).sealed())).toEqual(paths);
      const response = { statusText: '', headers: { Location: '/hello/123456' } };
      expect([
        passwords.hideInHead({ ...exchange, response }).response.headers.Location,
        request('/sso/login/ann/123456').sealed(),
        passwords.hideInNew('欢迎 123456'),
      ]).toEqual(['/hello/[password]', '/sso/login/ann/[password]', '欢迎 [password]']);
    },
  );

  test.each(['ev=focus_password', '{"field":"password","hasPassword":true}', 'password_length=6'])(
    'does not count as sent after a mere mention such as %s',
    (body) => {
      const { passwords, request } = typing('123456');
      request('/log', { body, type: 'Ping' });
      passwords.beforeAction(TAB, []);
      expect(request('/signin?userId=123456').sealed()).toBe('/signin?userId=[password]');
    },
  );

  test('is hidden after any word when it is sent a second time', () => {
    const { passwords, request } = typing('123456');
    request('/strength', { body: 'of=123456' });
    const paths = ['/check/id/123456', '/check?order=123456'].map((path) => request(path).sealed());
    passwords.beforeAction(TAB, [{ name: 'p', before: '123456', after: '123456' }]);
    paths.push(...['/try?userId=123456', '/login?userId=123456'].map((path) => request(path).sealed()));
    expect(paths.filter((path) => !path.endsWith('[password]'))).toEqual([]);
  });

  test('is hidden after any word in a redirect, and withholds an answer or a link that repeats it so', () => {
    const { passwords, request } = typing('123456');
    const { withholds, exchange } = request('/id/123456');
    const response = { statusText: 'Found', headers: { Location: '/hello/order/123456' } };
    expect(passwords.hideInHead({ ...exchange, response }).response.headers.Location).toBe(
      '/hello/order/[password]',
    );
    expect(['{"id":"123456"}', '账号 123456', 'order 123456'].map(withholds)).toEqual([true, true, true]);
    passwords.notePageLeft();
    const later = ['<a href="/id/123456">', '"\\/id\\/123456"', '<a href="/goods/id/123456">'];
    expect(later.map(request('/next').withholds)).toEqual([true, true, false]);
  });

  test("is hidden in the box's own parameter, though a list had that name and number before", () => {
    const { request, visited } = typing('123456', { earlier: ['/list?p=123456'] });
    expect([request('/session?p=123456').sealed(), visited[0].sealed()]).toEqual([
      '/session?p=[password]',
      '/list?p=123456',
    ]);
  });

  test('is followed past a slider, and no further once it is sent', () => {
    const { passwords, request } = typing('123456');
    passwords.beforeAction(TAB, []);
    const sent = request('/in/123456', { type: 'Fetch' });
    passwords.beforeAction(TAB, []);
    expect([sent.sealed(), request('/api/123456', { type: 'Fetch' }).sealed()]).toEqual([
      '/in/[password]',
      '/api/123456',
    ]);
  });

  test('withholds the answer that repeats it, and hides it in its headers', () => {
    const { passwords, request } = typing('123456');
    const { withholds, exchange } = request('/session', { body: 'user=ann&k=123456' });
    const answers = ['<!-- 123456 -->', '{"k":"123456"}', 'a{color:#123456}', '{"userId":123456}', '1234567'];
    expect(answers.map(withholds)).toEqual([true, true, false, false, false]);
    const headers = { Refresh: '0; url=/hello/123456', 'Content-Length': '123456' };
    expect(
      passwords.hideInHead({ ...exchange, response: { statusText: 'OK', headers } }).response.headers,
    ).toEqual({
      ...headers,
      Refresh: '0; url=/hello/[password]',
    });
  });

  test.each([
    '{"password":"123456"}',
    '<td>密码：</td><td>123456</td>',
    '<input value="123456" type="password">',
  ])('withholds a later page of that site with %s, but not that of another', (content) => {
    const { request, signIn } = typing('123456');
    signIn();
    const sites = [SITE, 'https://help.test'];
    expect(sites.map((site) => request('/account', { site }).withholds(content))).toEqual([true, false]);
  });

  test("does not touch the host's name", () => {
    expect(typing('shop').request('/in?k=shop').sealed()).toBe('/in?k=[password]');
  });
});

test.each([
  STRONG,
  JSON.stringify(STRONG),
  'k7#&#33437;&#x9ebb; (a+b)&amp;&quot;x',
  'k7#\\u829d\\u9EBB (a+b)&\\"x',
])('a distinctive password is found as %s in any later page, title or report', (spelt) => {
  const { passwords, request, signIn } = typing(STRONG);
  signIn();
  expect(request('/a', { site: 'https://other.test' }).withholds(`x${spelt}y`)).toBe(true);
  expect(passwords.hideInAll({ dialogs: [`x${spelt}y`] }).dialogs[0]).toMatch(/^x"?\[password\]"?y$/);
});

test("a password's beginning is no password", () => {
  const { request, signIn } = typing('Plum-tree-k7');
  signIn();
  const { sealed, withholds } = request('/s?q=Plum-tree');
  expect([sealed(), withholds('Plum-tree')]).toEqual(['/s?q=Plum-tree', false]);
});
