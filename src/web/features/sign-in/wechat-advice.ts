import type { SignInWays } from '#generated/types';
import type { Text } from '#rules/text';
import { IS_IN_WECHAT, IS_PHONE } from '../../device';

const OPEN_IN_WECHAT = {
  zh: '微信会显示一个二维码，而本机无法扫描自己的屏幕。请改在微信中打开本页，或用另一部手机扫码。',
  en: 'WeChat will show a code, and this phone cannot scan its own screen. Open this page in WeChat instead, or scan it with another phone.',
};
const USE_COMPUTER = {
  zh: '微信会显示一个二维码，而本机无法扫描自己的屏幕。请改在电脑上操作，或用另一部手机扫码。',
  en: 'WeChat will show a code, and this phone cannot scan its own screen. Do this on a computer instead, or scan it with another phone.',
};

/** What to say before sending a phone to WeChat's QR code. Undefined where nothing is in the way. */
export function wechatAdvice({ worksInWechat }: SignInWays): Text | undefined {
  if (!IS_PHONE || (IS_IN_WECHAT && worksInWechat)) return undefined;
  return worksInWechat ? OPEN_IN_WECHAT : USE_COMPUTER;
}
