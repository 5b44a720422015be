// A shop as a holder meets it in their own browser: its members' pages carry secrets in every place that real sites put them.
import { text } from 'node:stream/consumers';
import { PNG } from 'pngjs';
import { atEnd } from './scratch';
import { page, redirect, send, startSite } from './site';
import { pdf } from './site-files';
import { M } from './site-markers';

export const SECRETS = {
  cookie: 'c00kie9f8e7d6c5b4a3210',
  csrf: 'Xsrf7Hq2Lm9Pz4Rt6Vw',
  bearer: 'b3arer-77aa88bb99cc00dd',
  inAddress: 'ABk3Jd9s-Qw7Xz1Pv5Nr=',
  inPicture: '1799999999-0-0-5f3c9a7e1b',
  password: 'k7#Plum-tree',
  pin: '246810',
};
export const COLOURS = { styled: '#3cb44b', photo: '#f58231', bottom: '#4363d8', frame: '#e6194b' };

function square(colour) {
  const png = new PNG({ width: 300, height: 300 });
  png.data.fill(Buffer.from(`${colour.slice(1)}ff`, 'hex'));
  return send('image/png', PNG.sync.write(png));
}

const product = (name, price, more = '') =>
  page(
    `<link rel="stylesheet" href="/shop.css"><script type="application/ld+json">${JSON.stringify({
      '@type': 'Product',
      name,
      offers: { price, priceCurrency: 'CNY' },
    })}</script><h1>${name}</h1><p>这款运动鞋采用透气网面，轻便耐磨，适合日常跑步和健身穿着。</p><p>¥${price}</p>
    <button>立即购买</button><div class="styled"></div>${more}`,
    { title: `${name} - 示例商城` },
  );

const LOGIN = page(
  `<h1>请先登录</h1><form method="post" action="/session"><input name="user"><input name="password" type="password"><button>登录</button></form>`,
  { title: '登录' },
);

export async function startMembersShop() {
  const has = (request, cookie) => request.headers.cookie?.includes(cookie);
  const members = (handler) => (request, response) =>
    (has(request, SECRETS.cookie) ? handler : LOGIN)(request, response);
  const item = (request, response) =>
    product(
      '会员专享运动鞋',
      '199.00',
      `<p>MARK-MEMBERS</p><img src="/photo.png?auth_key=${SECRETS.inPicture}">
      <input type="hidden" name="_csrf" value="${SECRETS.csrf}"><script>const user = { s: '${SECRETS.cookie}' };</script>
      <a href="/next?id=7&amp;xsec_token=${SECRETS.inAddress}" target="_blank">店铺的另一件商品</a>
      <iframe src="http://localhost:${request.socket.localPort}/frame" width="300" height="100"></iframe><p id="sales"></p>
      <div style="height:2200px"></div><div style="height:60px;background:${COLOURS.bottom}">MARK-BOTTOM</div>
      <script>fetch('/sales', { headers: { Authorization: 'Bearer ' + localStorage.accessToken } })
        .then((reply) => reply.json()).then(({ sold }) => (sales.textContent = sold));</script>`,
    )(request, response);

  const site = await startSite({
    '/item': members(item),
    '/next': members(product('第二件商品', '59.00', '<p>MARK-NEXT</p>')),
    '/guarded': members((request, response) =>
      (has(request, 'human=yes')
        ? product('第三件商品', '79.00', '<p>MARK-GUARDED</p>')
        : page(`<p>请拖动滑块完成验证</p><button onclick="document.cookie = 'human=yes'">→</button>`, {
            title: '安全验证',
          }))(request, response),
    ),
    // Anyone sees it, and members at a price of their own.
    '/open': (request, response) =>
      product(
        '公开运动鞋',
        has(request, SECRETS.cookie) ? '89.00' : '99.00',
        '<img src="/photo.png">',
      )(request, response),
    '/pin': page(
      `<input type="password" id="pin"><button onclick="location = '/entered/' + pin.value">确认支付密码</button>`,
    ),
    [`/entered/${SECRETS.pin}`]: page('<a href="/item">去看会员商品</a>'),
    // A payment box in another site's frame, which hands the PIN to its page.
    '/pay': (request, response) =>
      page(`<iframe src="http://localhost:${request.socket.localPort}/pay-box"></iframe>
      <script>onmessage = ({ data }) => (location = '/entered/' + data);</script>`)(request, response),
    '/pay-box': page(
      `<input type="password" id="pin"><button onclick="parent.postMessage(pin.value, '*')">确认支付密码</button>`,
    ),
    '/coupon': page(`<h1>店铺首页</h1>
      <div style="height:200px;overflow:auto"><div style="height:2000px">全部商品</div></div><div style="height:1500px"></div>
      <div id="mask" style="position:fixed;inset:0;background:#0008"><p style="margin:200px;background:#fff">领取优惠券</p></div>`),
    '/leaves': page(
      `<h1>即将跳转</h1><div style="height:3000px"></div><script>onscroll = () => (location = '/open');</script>`,
    ),
    '/terms.pdf': send('application/pdf', pdf(M.download)),
    '/frame': page(`<div style="height:80px;background:${COLOURS.frame}">MARK-FRAME</div>`),
    '/shop.css': send('text/css', `.styled { width: 200px; height: 60px; background: ${COLOURS.styled} }`),
    '/photo.png': square(COLOURS.photo),
    '/sales': (request, response) =>
      send('application/json', JSON.stringify({ sold: '已售 3000 件', seen: request.headers.authorization }))(
        request,
        response,
      ),
    async '/session'(request, response) {
      if (new URLSearchParams(await text(request)).get('password') !== SECRETS.password)
        return redirect('/item')(request, response);
      response.setHeader('Set-Cookie', `s=${SECRETS.cookie}; HttpOnly; Max-Age=86400`);
      page(`<script>localStorage.accessToken = '${SECRETS.bearer}'; location = '/item';</script>`)(
        request,
        response,
      );
    },
  });
  atEnd(site.close);
  return site;
}
