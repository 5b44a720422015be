// What the pages and a court bundle both say about a reading copy.
import type { FileClaims } from '#generated/types';
import type { Text } from './text';

export const CLAIM_LABELS: Record<keyof FileClaims, Text> = {
  title: { zh: '网页标题', en: 'Title' },
  address: { zh: '网址', en: 'Address' },
  subject: { zh: '主题', en: 'Subject' },
  from: { zh: '发件人', en: 'From' },
  to: { zh: '收件人', en: 'To' },
  cc: { zh: '抄送', en: 'Cc' },
  time: { zh: '时间', en: 'Time' },
  device: { zh: '设备', en: 'Device' },
  position: { zh: '位置（纬度、经度）', en: 'Position' },
  author: { zh: '作者', en: 'Author' },
  software: { zh: '保存工具', en: 'Saved with' },
  messageId: { zh: '邮件编号', en: 'Message ID' },
};

export const MADE_ELSEWHERE: Text = {
  zh: '这是在别处制作的网页存档。平台只保全了这个文件，没有见证其中的网页；网址、时间和内容都是文件自己的记载，未经核实。',
  en: "This web archive was made elsewhere. The platform preserved only the file, and did not witness its pages. Their addresses, times and content are the file's own claims.",
};

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** As a player shows it: `0:07`, `1:02:07`. */
export function clockTime(exactSeconds: number): string {
  const whole = Math.round(exactSeconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}
