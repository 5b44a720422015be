import { z } from 'zod';
import { ProviderFault, type WechatLogin } from '../providers';

const Refusal = z.object({ errcode: z.number().refine((code) => code !== 0) });
const UnionId = z
  .string()
  .regex(/^[\w-]{0,128}$/)
  .optional();
const Grant = z.object({
  openid: z.string().min(1),
  access_token: z.string().min(1),
  unionid: UnionId,
  is_snapshotuser: z.number().optional(),
});
const User = z.object({ openid: z.string(), nickname: z.string().optional(), unionid: UnionId });

/** WeChat's OAuth, for a website application or an official account. Its replies carry no signature, so they rest on TLS and the app's secret. */
export function create(timeoutMs: number): WechatLogin {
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
    pageFor({ appId: appid, scope, loginUrl }, { redirectUri, state }) {
      // WeChat accepts the parameters only in this order.
      const query = { appid, redirect_uri: redirectUri, response_type: 'code', scope, state };
      const page = scope === 'snsapi_login' ? 'qrconnect' : 'oauth2/authorize';
      const path = `/connect/${page}?${new URLSearchParams(query).toString()}#wechat_redirect`;
      return Promise.resolve(new URL(path, loginUrl).href);
    },
    async redeem({ appId: appid, secret, scope, apiUrl }, _attempt, { code }) {
      const { openid, access_token, unionid, is_snapshotuser } = await get(
        new URL('/sns/oauth2/access_token', apiUrl),
        { appid, secret, code, grant_type: 'authorization_code' },
        Grant,
      );
      const isStandIn = is_snapshotuser === 1;
      if (isStandIn || scope === 'snsapi_base') return { subject: openid, isStandIn };
      const user = await get(new URL('/sns/userinfo', apiUrl), { access_token, openid }, User);
      if (user.openid !== openid) throw new ProviderFault('forged');
      return { subject: openid, name: user.nickname, unionId: unionid || user.unionid || undefined };
    },
  };
}
