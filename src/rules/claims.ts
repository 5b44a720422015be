import type { Claims } from '#generated/types';
import { formatInstant } from './format';
import { inBoth, type Text } from './text';

const TEXTS = {
  deviceName: { zh: '设备', en: 'Device' },
  sensors: { zh: '采集来源', en: 'Recorded from' },
  deviceStartedAt: { zh: '开始（设备时间）', en: 'Began, by its clock' },
  deviceFinishedAt: { zh: '结束（设备时间）', en: 'Ended, by its clock' },
  clockOffset: { zh: '设备时钟与服务器之差', en: "Its clock, against the server's" },
  position: { zh: '位置', en: 'Position' },
  foundAt: { zh: '定位（设备时间）', en: 'Position found, by its clock' },
  noPosition: { zh: '位置（设备未提供）', en: 'Position (none was given)' },
  timeZone: { zh: '时区', en: 'Time zone' },
  pageLoadedAt: { zh: '页面加载于（设备时间）', en: 'Page loaded, by its clock' },
  siteAddress: { zh: '所连接的网站地址', en: "The site's address, as connected to" },
  wasInspected: { zh: '开发者工具或其他调试程序', en: 'Developer tools or another debugger' },
  isAutomated: { zh: '控制浏览器的自动化程序', en: 'A program driving the browser' },
  isEditable: { zh: '页面的编辑模式', en: "The page's editing mode" },
  isTranslated: { zh: '浏览器的网页翻译', en: "The browser's translation of the page" },
} satisfies Record<string, Text>;

export const CLAIMS_TITLE: Text = { zh: '设备自述，未经核实', en: 'Stated by the device, and not checked' };

const FOUND = { zh: '发现已开启', en: 'Found to be on' };
const NOT_FOUND = { zh: '未发现', en: 'Not found' };

const found = (isOn: boolean | undefined) => (isOn === undefined ? undefined : isOn ? FOUND : NOT_FOUND);

/** The lines that the pages and the certificate show. */
export function describeClaims(claims: Claims, timeZone?: string): { label: Text; value: Text }[] {
  const { deviceName, sensors, deviceStartedAt, deviceFinishedAt, clockOffset, position, browser } = claims;
  const values: Record<keyof typeof TEXTS, string | Text | undefined> = {
    deviceName,
    sensors,
    deviceStartedAt: deviceStartedAt && formatInstant(deviceStartedAt, timeZone),
    deviceFinishedAt: deviceFinishedAt && formatInstant(deviceFinishedAt, timeZone),
    clockOffset: clockOffset === undefined ? undefined : `${clockOffset < 0 ? '' : '+'}${clockOffset} s`,
    position:
      position &&
      `${position.latitude.toFixed(6)}, ${position.longitude.toFixed(6)} (±${Math.ceil(position.accuracy)} m)`,
    foundAt: position?.foundAt && formatInstant(position.foundAt, timeZone),
    noPosition: position || browser ? undefined : '—',
    timeZone: browser?.timeZone,
    pageLoadedAt: browser && formatInstant(browser.pageLoadedAt, timeZone),
    siteAddress: browser?.siteAddress,
    wasInspected: found(browser?.wasInspected),
    isAutomated: found(browser?.isAutomated),
    isEditable: found(browser?.isEditable),
    isTranslated: found(browser?.isTranslated),
  };
  return Object.entries(TEXTS).flatMap(([key, label]) => {
    const value = values[key as keyof typeof TEXTS];
    return value ? { label, value: typeof value === 'string' ? inBoth(value) : value } : [];
  });
}
