import { z } from 'zod';
import { ProviderFault, type SignInProvider, type WechatSettings } from '../providers';

const Refusal = z.object({ errcode: z.number().refine((code) => code !== 0) });
const Grant = z.object({ openid: z.string().min(1), access_token: z.string().min(1) });
const User = z.object({ openid: z.string(), nickname: z.string().optional() });

/** WeChat's website login. Its replies carry no signature, so they rest on TLS and the app's secret. */
export function create(timeoutMs: number): SignInProvider<WechatSettings> {
  async function get<Reply>(
    url: URL,
    query: Record<string, string>,
    shape: z.ZodType<Reply>,
  ): Promise<Reply> {
    url.search = new URLSearchParams(query).toString();
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs), redirect: 'error' });
    if (!response.ok) throw new ProviderFault('unreachable', `HTTP ${response.status}`);
    const reply: unknown = await response.json();
    const refusal = Refusal.safeParse(reply).data;
    if (refusal) throw new ProviderFault('refused', `errcode ${refusal.errcode}`);
    const { data } = shape.safeParse(reply);
    if (!data) throw new ProviderFault('forged');
    return data;
  }

  return {
    pageFor({ wechatAppId: appid, wechatLoginUrl }, { redirectUri, state }) {
      const query = { appid, redirect_uri: redirectUri, response_type: 'code', scope: 'snsapi_login', state };
      const path = `/connect/qrconnect?${new URLSearchParams(query).toString()}#wechat_redirect`;
      return Promise.resolve(new URL(path, wechatLoginUrl).href);
    },
    async redeem({ wechatAppId: appid, wechatSecret: secret, wechatApiUrl }, _attempt, { code }) {
      const grant = await get(
        new URL('/sns/oauth2/access_token', wechatApiUrl),
        { appid, secret, code, grant_type: 'authorization_code' },
        Grant,
      );
      const user = await get(new URL('/sns/userinfo', wechatApiUrl), grant, User);
      if (user.openid !== grant.openid) throw new ProviderFault('forged');
      return { subject: grant.openid, name: user.nickname };
    },
  };
}
