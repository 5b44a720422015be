import Fastify, { type FastifyInstance } from 'fastify';
import { alipay } from './alipay';
import { aliyun } from './aliyun';
import { oidc } from './oidc';
import { searxng } from './searxng';
import { startSmtp } from './smtp';
import { wechat } from './wechat';
import { wechatPay } from './wechat-pay';
import type { World } from './world';

/** Loopback stand-ins for the outside providers, for the demo and the tests. Each checks the signature or secret that it is sent. */
export async function startSimulators(port = 0, addPages?: (app: FastifyInstance, world: World) => void) {
  const world: World = { url: '', faults: {}, inbox: [], trades: new Map(), indexed: [] };
  const app = Fastify({ forceCloseConnections: true });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, text, done) => done(null, text));
  const added = [aliyun, wechat, oidc, alipay, wechatPay, searxng].map((simulator) => simulator(app, world));
  addPages?.(app, world);
  world.url = await app.listen({ host: '127.0.0.1', port });
  const smtp = await startSmtp(world);
  return {
    ...world,
    /** The dictionary entries that point a platform at all of them. */
    entries: Object.fromEntries(
      [...added.map((entries) => entries()), smtp.entries].flatMap((group) => Object.entries(group)),
    ),
    close: () => Promise.all([app.close(), smtp.close()]),
  };
}
