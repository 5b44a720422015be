// A shop behind a sign-in. Everything lies at a known place, because a remote browser is driven by coordinates.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { vi } from 'vitest';
import { unpack } from './package';
import { atEnd, scratchFolder } from './scratch';
import { page, redirect, send, startSite } from './site';

export const SHOP_PASSWORD = 'open-Sesame 芝麻&1';
export const SHOP_SECRETS = ['open-Sesame', 'SESSION-COOKIE', 'BEARER-TOKEN', 'POSTED-BODY', 'ADDRESS-TOKEN'];

/** The colour of the square at SIGNAL says where the user has got to. */
export const SIGNAL = { x: 200, y: 450 };
const STAGES = { login: '#e6194b', inside: '#3cb44b', searched: '#4363d8', popup: '#f58231' };

const ROWS = ['user', 'password', 'submit', 'popup', 'download', 'confirm', 'list', 'slider'];
export const AT = Object.fromEntries(ROWS.map((name, row) => [name, { x: 40, y: 25 + 40 * row }]));
const at = (name) => `style="position:absolute;left:10px;top:${AT[name].y - 15}px;width:300px;height:30px"`;

const screen = (stage, body, title) =>
  page(
    `<meta name="viewport" content="width=device-width">${body}
    <div id="signal" style="position:absolute;left:100px;top:400px;width:200px;height:100px;background:${STAGES[stage]}"></div>`,
    { title },
  );

const loginForm = (method) =>
  screen(
    'login',
    `<form method="${method}" action="/session"><input name="user" ${at('user')}><input name="password" type="password" ${at('password')}>
    <button ${at('submit')}>请先登录</button></form>`,
    '登录',
  );

const INSIDE = `<input ${at('user')} oninput="if (value === '运动鞋') signal.style.background = '${STAGES.searched}'">
  <form method="post" action="/pay" target="_blank"><input type="hidden" name="order" id="order"><button ${at('popup')}>付款</button></form>
  <a href="/receipt" ${at('download')}>收据</a>
  <button ${at('confirm')} onclick="fetch('/seen?confirmed=' + confirm('确认下单？'))">下单</button>
  <select ${at('list')} onchange="fetch('/seen?size=' + selectedIndex)"><option>40 码<option>41 码<option>42 码</select>
  <div style="height:3000px" data-s="SESSION-COOKIE"></div><img src="/seen?access_token=ADDRESS-TOKEN">
  <script>
    fetch('/seen?touch=' + navigator.maxTouchPoints + '&width=' + innerWidth, { headers: { Authorization: ['BEARER', 'TOKEN'].join('-') } });
    onscroll = () => (onscroll = null, fetch('/seen?scrolled'));
    order.value = ['POSTED', 'BODY'].join('-');
  </script>`;

const SLIDER = `<p style="position:absolute;top:340px">请拖动滑块完成验证</p><div id="knob" ${at('slider')}>→</div><script>
  let from;
  knob.onpointerdown = (event) => (from = event.clientX);
  onpointermove = (event) => { if (event.buttons && event.clientX - from > 200) { from = NaN; document.cookie = 'human=yes; path=/'; location.reload(); } };
</script>`;

export async function startLoginShop() {
  const posted = [];
  const has = (request, cookie) => request.headers.cookie?.includes(cookie);
  const signedIn = (handler) => (request, response) =>
    (has(request, 'SESSION-COOKIE') ? handler : loginForm('post'))(request, response);
  const item = (request, response) =>
    page(
      `<h1>MARK-ITEM ${request.url}</h1><p data-s="SESSION-COOKIE">会员价 ¥199</p><a href="/home?session=ADDRESS-TOKEN">首页</a>`,
      { title: '会员商品' },
    )(request, response);

  const site = await startSite({
    '/home': signedIn(screen('inside', INSIDE, '我的店铺')),
    '/careless': loginForm('get'),
    '/item': signedIn(item),
    '/leaky': signedIn(
      page(`<h1>会员中心</h1><p>欢迎回来</p><script>const user = { password: '${SHOP_PASSWORD}' };</script>`),
    ),
    '/pin': screen(
      'login',
      `<input type="password" ${at('password')} oninput="if (value.length === 6) { fetch('/seen?pin=' + value); value = ''; }">
  <button ${at('submit')} onclick="for (;;);">卡死</button>`,
      '支付密码',
    ),
    // Its eye button swaps the box for a plain one, and nothing in the box's name says what it is.
    '/eye': screen(
      'login',
      `<form action="/enter"><input name="p" type="password" ${at('password')}></form>
  <button ${at('confirm')} onclick="const box = document.forms[0].p, plain = box.cloneNode(); plain.type = 'text'; box.replaceWith(plain); plain.focus(); plain.selectionStart = 99">👁</button>`,
      '登录',
    ),
    '/enter': (request, response) => redirect(`/entered/${request.url.split('=')[1]}`)(request, response),
    '/entered/246810': screen(
      'inside',
      `<img src="/seen?entered"><a href="/goods?id=246810" ${at('submit')}>商品</a>`,
      '欢迎 246810',
    ),
    '/goods': screen('searched', '<p style="color:#246810">MARK-GOODS 246810</p>', '246810 号商品'),
    '/closed': screen(
      'login',
      `<div id="host" ${at('password')}></div><script>
    const box = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('input'));
    box.type = 'password';
    box.onchange = () => fetch('/in/ann/' + box.value).then(() => fetch('/seen?closed'));
  </script>`,
      '登录',
    ),
    '/unpainted': page('<link rel="stylesheet" href="/slow">慢'),
    '/guarded': signedIn((request, response) =>
      (has(request, 'human=yes') ? item : page(SLIDER, { title: '安全验证' }))(request, response),
    ),
    '/seen': send('text/plain', 'ok'),
    '/receipt': send('text/plain', '收据 MARK-RECEIPT', 200, {
      'Content-Disposition': 'attachment; filename=receipt.txt',
    }),
    async '/session'(request, response) {
      const password = new URLSearchParams((await text(request)) || request.url.split('?')[1]).get(
        'password',
      );
      if (password !== SHOP_PASSWORD) return redirect('/home')(request, response);
      response.setHeader('Set-Cookie', 'session=SESSION-COOKIE; HttpOnly');
      // A careless site repeats the password.
      (request.method === 'GET' ? screen('inside', `<!-- ${password} -->`, '欢迎') : redirect('/home'))(
        request,
        response,
      );
    },
    async '/pay'(request, response) {
      posted.push(await text(request));
      screen('popup', 'MARK-POPUP', '收银台')(request, response);
    },
  });
  atEnd(site.close);
  const saw = (query) =>
    vi.waitUntil(() => site.requests.some((url) => url.startsWith(`/seen?${query}`)), { timeout: 60_000 });
  return { ...site, posted, saw };
}

const CAPTION_HEIGHT = 62;

const distance = (hex, pixel) =>
  Math.hypot(...Buffer.from(hex.slice(1), 'hex').map((value, index) => Math.abs(value - pixel[index])));

export const stageOf = (pixel) => Object.keys(STAGES).find((stage) => distance(STAGES[stage], pixel) < 45);

/** The stages that a video shows, in order. With `seconds`, the one that seeking there finds. */
export function stagesIn(video, seconds) {
  const path = join(scratchFolder(), 'video.mp4');
  writeFileSync(path, video);
  const filter = [
    '-vf',
    `crop=16:16:${SIGNAL.x}:${SIGNAL.y + CAPTION_HEIGHT},scale=1:1`,
    '-fps_mode',
    'passthrough',
    '-f',
    'rawvideo',
    '-pix_fmt',
    'rgb24',
  ];
  const input = seconds === undefined ? ['-i', path] : ['-ss', String(seconds), '-i', path, '-frames:v', '1'];
  const pixels = execFileSync('ffmpeg', ['-v', 'error', '-xerror', ...input, ...filter, '-']);
  const stages = Array.from({ length: pixels.length / 3 }, (_, frame) =>
    stageOf(pixels.subarray(3 * frame)),
  ).filter(Boolean);
  return stages.filter((stage, index) => stage !== stages[index - 1]);
}

/** A package's files by role, and all that they hold as text, with the archive unpacked. */
export async function openPackage(bytes) {
  const entries = await unpack(bytes);
  const manifest = JSON.parse(entries['manifest.json']);
  const files = (role) =>
    manifest.files.filter((file) => file.role === role).map(({ path }) => entries[path]);
  const archives = await Promise.all(files('archive').map(unpack));
  const warc = archives.map((archive) => gunzipSync(archive['archive/data.warc.gz'])).join('');
  const json = (role) => JSON.parse(files(role)[0]);
  return { manifest, files, json, warc, everything: [warc, ...Object.values(entries)].join('') };
}
