import type { CaptureRequest } from '../types';

const VIEWPORT = { width: 1366, height: 900 };
const PHONE_VIEWPORT = { width: 390, height: 844 };

export interface Device {
  isPhone: boolean;
  viewport: { width: number; height: number };
  /** As it is sent to sites. */
  userAgent: string;
}

/** Many sites answer a headless browser differently, so it gives the name of the same browser with a window. */
export function deviceFor(kind: CaptureRequest['device'], ownUserAgent: string): Device {
  const userAgent = ownUserAgent.replace('HeadlessChrome', 'Chrome');
  if (kind !== 'phone') return { isPhone: false, viewport: VIEWPORT, userAgent };
  const onPhone = userAgent
    .replace(/\(.*?\)/, '(Linux; Android 10; K)')
    .replace(' Safari/', ' Mobile Safari/');
  return { isPhone: true, viewport: PHONE_VIEWPORT, userAgent: onPhone };
}
