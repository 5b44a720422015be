// The two ways in which a page starts WeChat Pay on a phone.
import type { WechatPayRequest } from '#generated/types';

declare global {
  interface Window {
    /** WeChat's own browser adds it, a moment after the page has loaded. */
    WeixinJSBridge?: {
      invoke(name: string, request: object, done: (result: { err_msg?: string }) => void): void;
    };
  }
}

const BRIDGE_WAIT_MS = 10_000;

const bridgeReady = () =>
  new Promise((resolve) => {
    document.addEventListener('WeixinJSBridgeReady', resolve, { once: true });
    setTimeout(resolve, BRIDGE_WAIT_MS);
  });

export type WechatOutcome = 'sent' | 'cancelled' | 'failed';

/** The outcome only chooses the page's words. Whether it was paid is for the server to learn. */
export async function payInWechat(request: WechatPayRequest): Promise<WechatOutcome> {
  if (!window.WeixinJSBridge) await bridgeReady();
  const bridge = window.WeixinJSBridge;
  if (!bridge) return 'failed';
  const { err_msg: said = '' } = await new Promise<{ err_msg?: string }>((resolve) =>
    bridge.invoke('getBrandWCPayRequest', request, resolve),
  );
  return said.endsWith(':ok') ? 'sent' : said.endsWith(':cancel') ? 'cancelled' : 'failed';
}

/** H5 payment refuses a visit that names no site, and the platform's pages otherwise send no Referer. */
export const leaveForWechat = (href: string) =>
  Object.assign(document.createElement('a'), { href, referrerPolicy: 'origin' }).click();
