import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendConsentPage, withQuery } from './pages';
import { formOf, queryOf, randomSecret, unlessFailing, type Simulator } from './world';

const WEBSITE_APP = 'wxsimulated';
/** The official account, which the merchant is bound to as well. */
export const OFFICIAL_APP = 'wxsimulatedpay';
const PARAMETERS = 'appid,redirect_uri,response_type,scope,state';

/** Each application knows a user by another id. */
export const openIdOf = (appId: string, user: string) =>
  `${appId === OFFICIAL_APP ? 'oa-' : 'o'}${Buffer.from(user).toString('base64url')}`;

export const isInWechat = ({ headers }: FastifyRequest) => /MicroMessenger/.test(headers['user-agent'] ?? '');

interface Grant {
  appId: string;
  scope: string;
  user: string;
}

export const wechat: Simulator = (app, world) => {
  const secrets: Record<string, string> = { [WEBSITE_APP]: randomSecret(), [OFFICIAL_APP]: randomSecret() };
  const [codes, tokens] = [new Map<string, Grant>(), new Map<string, Grant>()];
  const api = { preHandler: unlessFailing(world, 'wechat') };

  function authorise(request: FastifyRequest, reply: FastifyReply, appId: string, scopes: string[]) {
    const query = queryOf(request);
    const { appid, scope = '', state = '', redirect_uri: back = '' } = query;
    const isGood =
      Object.keys(query).join() === PARAMETERS &&
      query.response_type === 'code' &&
      /^[a-zA-Z0-9]{1,128}$/.test(state);
    if (!isGood || appid !== appId || !scopes.includes(scope))
      return reply.code(400).send('Wrong appid, scope or parameters');
    if (request.method === 'GET' && scope !== 'snsapi_base')
      return sendConsentPage(reply, '微信登录（模拟） WeChat, simulated');
    const { user = 'demo-user', refuse } = formOf(request);
    const code = refuse ? undefined : randomSecret();
    if (code) codes.set(code, { appId, scope, user });
    return reply.redirect(withQuery(back, { code, state }));
  }

  app.route({
    method: ['GET', 'POST'],
    url: '/connect/qrconnect',
    handler: (request, reply) => authorise(request, reply, WEBSITE_APP, ['snsapi_login']),
  });
  app.route({
    method: ['GET', 'POST'],
    url: '/connect/oauth2/authorize',
    handler: (request, reply) =>
      isInWechat(request)
        ? authorise(request, reply, OFFICIAL_APP, ['snsapi_base', 'snsapi_userinfo'])
        : reply.code(400).send('请在微信客户端打开链接'),
  });

  // As at WeChat, a refusal has the status 200.
  app.get('/sns/oauth2/access_token', api, (request) => {
    const { appid = '', secret, code = '', grant_type: type } = queryOf(request);
    if (!secret || secret !== secrets[appid]) return { errcode: 40125, errmsg: 'invalid appsecret' };
    if (type !== 'authorization_code') return { errcode: 40002, errmsg: 'invalid grant_type' };
    const grant = codes.get(code);
    if (!codes.delete(code) || grant?.appId !== appid) return { errcode: 40029, errmsg: 'invalid code' };
    const token = randomSecret();
    tokens.set(token, grant);
    if (world.faults.wechat === 'previewing')
      return { access_token: token, openid: openIdOf(appid, token), unionid: token, is_snapshotuser: 1 };
    const hasUnion = grant.scope !== 'snsapi_base' && world.faults.wechat !== 'unlinked';
    const unionid = hasUnion ? `u${Buffer.from(grant.user).toString('base64url')}` : undefined;
    return { access_token: token, openid: openIdOf(appid, grant.user), unionid };
  });

  app.get('/sns/userinfo', api, (request) => {
    const { access_token: token = '', openid } = queryOf(request);
    const grant = tokens.get(token);
    if (!grant) return { errcode: 40001, errmsg: 'invalid credential' };
    const { appId, scope, user } = grant;
    if (scope === 'snsapi_base') return { errcode: 48001, errmsg: 'api unauthorized' };
    if (openid !== openIdOf(appId, user)) return { errcode: 40003, errmsg: 'invalid openid' };
    return { openid: world.faults.wechat === 'forged' ? 'somebody-else' : openid, nickname: user };
  });

  return () => ({
    wechatAppId: WEBSITE_APP,
    wechatSecret: secrets[WEBSITE_APP] ?? '',
    wechatOfficialAppId: OFFICIAL_APP,
    wechatOfficialSecret: secrets[OFFICIAL_APP] ?? '',
    wechatPayAppSecret: secrets[OFFICIAL_APP] ?? '',
    wechatLoginUrl: world.url,
    wechatApiUrl: world.url,
  });
};
