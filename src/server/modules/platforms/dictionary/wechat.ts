// The optional parts of WeChat and of the payment providers, which phones need.
import type { WechatApp } from '../../../providers';
import type { PlatformRow } from '../tables';
import { valuesOf } from './read';

export const hasOfficialAccount = ({ entries }: PlatformRow) =>
  Boolean(entries.wechatOfficialAppId && entries.wechatOfficialSecret);

export const phonePayments = (platform: PlatformRow) => ({
  hasAlipayWap: valuesOf(platform, 'alipay').alipayOnPhones === 'true',
  hasWechatH5: valuesOf(platform, 'wechatPay').wechatPayOnPhones === 'true',
  hasWechatJsapi: Boolean(platform.entries.wechatPayAppSecret),
});

/** All applications share WeChat's addresses, which have defaults even while its sign-in is off. */
export function wechatApp(
  platform: PlatformRow,
  app: Pick<WechatApp, 'appId' | 'secret' | 'scope'>,
): WechatApp {
  const { wechatLoginUrl = '', wechatApiUrl = '' } = valuesOf(platform, 'wechat');
  return { ...app, loginUrl: wechatLoginUrl, apiUrl: wechatApiUrl };
}
