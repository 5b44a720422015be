import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { SignJWT } from 'jose';
import { escapeHtml, sendPage } from './simulators/pages';
import { textOf, type World } from './simulators/world';

const PICTURE = `<svg viewBox="0 0 640 260" role="img" aria-label="示例图片"><rect width="640" height="260" fill="#dfe9f7"/>
<circle cx="480" cy="90" r="46" fill="#c8452f"/><path d="M0 260 170 90 300 210 400 140 640 260z" fill="#35568f"/></svg>`;

const PRODUCT = {
  '@type': 'Product',
  name: '示例装饰画',
  sku: 'DEMO-1',
  offers: { '@type': 'Offer', price: '128.00', priceCurrency: 'CNY', seller: { name: '示例画廊' } },
};

/** Pages to capture, by path. */
const SITE: Record<string, [title: string, body: string]> = {
  article: [
    '示例日报：山间步道开放',
    `${PICTURE}<p>这是演示用的虚构文章。新修的山间步道全长六公里，沿途设有三处观景台，清晨可以看到云海。</p>
<p lang="en">This is a made-up article for the demo. A new mountain path, six kilometres long, has three viewpoints.</p>`,
  ],
  repost: [
    '轉載：雲海步道',
    '<p>這是演示用的虛構文章！新修的山間步道全長六公里，沿途設有三處觀景臺，清晨能夠看到雲海。</p>',
  ],
  product: [
    '示例装饰画',
    `<script type="application/ld+json">${JSON.stringify({ '@context': 'https://schema.org', ...PRODUCT })}</script>
${PICTURE}<p>¥128.00 · 示例画廊</p><p>这是演示用的虚构商品。 <span lang="en">A made-up product for the demo.</span></p>`,
  ],
  members: [
    '请登录 Sign in',
    '<p>请登录后查看。 Sign in to continue.</p><form><input placeholder="账号"> <input type="password" placeholder="密码"> <button>登录</button></form>',
  ],
};

export interface DemoFacts {
  platformUrl: string;
  bridgeSecret: string;
}

/** The demo's front page with its inbox, the sample site, a host site, and a receiver for webhooks. */
export function addDemoPages(app: FastifyInstance, world: World, facts: DemoFacts) {
  for (const [path, [title, body]] of Object.entries(SITE))
    app.get(`/site/${path}`, (_request, reply) => sendPage(reply, title, body));

  app.get('/', (_request, reply) => {
    const links = Object.keys(SITE).map(
      (path) => `<li><a href="/site/${path}">${world.url}/site/${path}</a></li>`,
    );
    const inbox = world.inbox
      .slice(-30)
      .reverse()
      .map(
        ({ to, subject = '', text }) =>
          `<pre><b>${escapeHtml(`${to} ${subject}`)}</b>\n${text.startsWith(world.url) ? `<a href="${escapeHtml(text)}">扫码付款 Scan and pay</a>` : escapeHtml(text)}</pre>`,
      );
    return sendPage(
      reply.header('refresh', '5'),
      '演示辅助页 Demo helper',
      `<h2>可取证的页面 Pages to capture</h2><ul>${links.join('')}</ul>
<p><a href="/host-site">从宿主网站登录 Sign in from a host site</a> · Webhook: ${world.url}/webhook</p>
<h2>短信、邮件和 Webhook · SMS, e-mail and webhooks</h2>${inbox.join('') || '<p>还没有 None yet</p>'}`,
    );
  });

  app.get('/host-site', async (_request, reply) => {
    const ticket = await new SignJWT({
      sub: 'host-user',
      name: '示例宿主网站用户',
      jti: randomUUID(),
      aud: 'default',
    })
      .setProtectedHeader({ alg: 'HS256' })
      .setIssuedAt()
      .setExpirationTime('1m')
      .sign(Buffer.from(facts.bridgeSecret));
    return reply.redirect(`${facts.platformUrl}/bridge-login#ticket=${ticket}`);
  });

  app.post('/webhook', (request, reply) => {
    world.inbox.push({ to: 'Webhook', text: textOf(request).slice(0, 300) });
    return reply.code(204).send();
  });
}
