const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';

export const SAFARI_AGENT = `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`;
export const WECHAT_AGENT = `${IPHONE} Mobile/15E148 MicroMessenger/8.0.50(0x1800322c) NetType/WIFI Language/zh_CN`;

/** A request's options. */
export const IN_SAFARI = { headers: { 'user-agent': SAFARI_AGENT } };
export const IN_WECHAT = { headers: { 'user-agent': WECHAT_AGENT } };

/** Answers WeChat's authorisation page. Resolves to the query that the browser is sent back with. */
export async function answerWechat(url, user, init = IN_WECHAT) {
  const body = new URLSearchParams({ user });
  const response = await fetch(url, { ...init, method: 'POST', body, redirect: 'manual' });
  const { state, code } = Object.fromEntries(new URL(response.headers.get('location')).searchParams);
  return { state, code };
}
