// What the pages and a court bundle both say about a reading copy.
import type { FileClaims } from '#generated/types';
import type { Text } from './text';

export const CLAIM_LABELS: Record<keyof FileClaims, Text> = {
  subject: { zh: '主题', en: 'Subject' },
  from: { zh: '发件人', en: 'From' },
  to: { zh: '收件人', en: 'To' },
  cc: { zh: '抄送', en: 'Cc' },
  time: { zh: '时间', en: 'Time' },
  device: { zh: '设备', en: 'Device' },
  position: { zh: '位置（纬度、经度）', en: 'Position' },
  author: { zh: '作者', en: 'Author' },
  messageId: { zh: '邮件编号', en: 'Message ID' },
};

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** As a player shows it: `0:07`, `1:02:07`. */
export function clockTime(exactSeconds: number): string {
  const whole = Math.round(exactSeconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
