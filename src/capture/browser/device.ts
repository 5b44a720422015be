const VIEWPORT = { width: 1366, height: 900 };
const PHONE_VIEWPORT = { width: 390, height: 844 };

export interface Device {
  isPhone: boolean;
  viewport: { width: number; height: number };
  /** As it is sent to sites. */
  userAgent: string;
}

/** Many sites treat a headless browser differently, so the user agent does not say that it is one. */
export function deviceFor(kind: 'desktop' | 'phone' | undefined, ownUserAgent: string): Device {
  const userAgent = ownUserAgent.replace('HeadlessChrome', 'Chrome');
  if (kind !== 'phone') return { isPhone: false, viewport: VIEWPORT, userAgent };
  const onPhone = userAgent
    .replace(/\(.*?\)/, '(Linux; Android 10; K)')
    .replace(' Safari/', ' Mobile Safari/');
  return { isPhone: true, viewport: PHONE_VIEWPORT, userAgent: onPhone };
}

export const PHONE_NOTE = {
  zh: '本次取证由桌面浏览器模拟手机（屏幕尺寸、触摸和浏览器标识）完成，并未使用真实手机。',
  en: 'A desktop browser emulated a phone (screen size, touch and user agent). No real phone was used.',
};
