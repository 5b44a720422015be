import { sendConsentPage, withQuery } from './pages';
import { formOf, queryOf, randomSecret, unlessFailing, type Simulator } from './world';

export const wechat: Simulator = (app, world) => {
  const account = { wechatAppId: 'wxsimulated', wechatSecret: randomSecret() };
  const [codes, tokens] = [new Map<string, string>(), new Map<string, string>()];
  const openIdOf = (user: string) => `o${Buffer.from(user).toString('base64url')}`;
  const api = { preHandler: unlessFailing(world, 'wechat') };

  app.get('/connect/qrconnect', (_request, reply) =>
    sendConsentPage(reply, '微信登录（模拟） WeChat, simulated'),
  );

  app.post('/connect/qrconnect', (request, reply) => {
    const { appid, scope, state, redirect_uri: back = '' } = queryOf(request);
    if (appid !== account.wechatAppId || scope !== 'snsapi_login')
      return reply.code(400).send('Wrong appid or scope');
    const { user = '', refuse } = formOf(request);
    const code = refuse ? undefined : randomSecret();
    if (code) codes.set(code, user);
    return reply.redirect(withQuery(back, { code, state }));
  });

  // As at WeChat, a refusal has the status 200.
  app.get('/sns/oauth2/access_token', api, (request) => {
    const { appid, secret, code = '' } = queryOf(request);
    if (appid !== account.wechatAppId || secret !== account.wechatSecret)
      return { errcode: 40125, errmsg: 'invalid appsecret' };
    const user = codes.get(code);
    if (!codes.delete(code) || user === undefined) return { errcode: 40029, errmsg: 'invalid code' };
    const token = randomSecret();
    tokens.set(token, user);
    return { access_token: token, openid: openIdOf(user) };
  });

  app.get('/sns/userinfo', api, (request) => {
    const user = tokens.get(queryOf(request).access_token ?? '');
    if (user === undefined) return { errcode: 40001, errmsg: 'invalid credential' };
    return { openid: openIdOf(world.faults.wechat === 'forged' ? 'somebody else' : user), nickname: user };
  });

  return () => ({ ...account, wechatLoginUrl: world.url, wechatApiUrl: world.url });
};
