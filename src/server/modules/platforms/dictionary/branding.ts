import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { enums } from '#generated/enums';
import type { AgreementKind } from '#generated/types';
import { AGREEMENT_PAGES } from '#rules/site-pages';
import { fill, LOCALES, type Locale } from '#rules/text';
import { PATHS } from '../../../paths';
import type { Entry, EntryGroups } from './entry';

const LANGUAGES = {
  zh: { suffix: 'Zh', label: { zh: '{title}（中文）', en: '{title}, in Chinese' } },
  en: { suffix: 'En', label: { zh: '{title}（英文）', en: '{title}, in English' } },
};

function agreement(kind: AgreementKind, locale: Locale): [string, Entry] {
  const { suffix, label } = LANGUAGES[locale];
  const template = `${kind.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.${locale}.txt`;
  return [
    kind + suffix,
    {
      label: fill(label, { title: AGREEMENT_PAGES[kind].title }),
      help: {
        zh: '自带文本只是模板，请交法律顾问审阅。清空即恢复模板。',
        en: 'The text that comes with the product is a template for your counsel to review. Empty the field to restore it.',
      },
      kind: 'multiline',
      maxLength: 30_000,
      fallback: readFileSync(join(PATHS.agreements, template), 'utf8').trim(),
    },
  ];
}

/** What visitors see. */
export const BRANDING = {
  branding: {
    platformServerName: {
      label: { zh: '平台名称', en: 'Platform name' },
      help: {
        zh: '显示在页面上，并写入此后的证据和证书。',
        en: 'Shown on pages, and sealed into later evidence and certificates.',
      },
      maxLength: 60,
    },
    notice: {
      label: { zh: '全站提示', en: 'Notice' },
      help: { zh: '显示在每个页面的顶部。', en: 'Shown at the top of every page.' },
    },
    logo: { label: { zh: '标志', en: 'Logo' }, kind: 'picture' },
    logoWhite: { label: { zh: '深色背景上的标志', en: 'Logo on a dark ground' }, kind: 'picture' },
    ico: { label: { zh: '浏览器图标', en: 'Browser icon' }, kind: 'picture' },
    helpHome: { label: { zh: '首页配图', en: 'Picture on the home page' }, kind: 'picture' },
    helpLogin: { label: { zh: '登录页配图', en: 'Picture on the sign-in page' }, kind: 'picture' },
    helpRegistry: { label: { zh: '注册页配图', en: 'Picture on the registration page' }, kind: 'picture' },
    qrCode: { label: { zh: '页脚二维码', en: 'QR code in the footer' }, kind: 'picture' },
  },
  contact: {
    notaryName: { label: { zh: '运营机构', en: 'Operated by' } },
    telephone: { label: { zh: '客服电话', en: 'Telephone' } },
    technologyTelephone: { label: { zh: '技术支持电话', en: 'Technical support' } },
    mailAddress: { label: { zh: '联系邮箱', en: 'E-mail' } },
    workTime: { label: { zh: '工作时间', en: 'Office hours' } },
    address: { label: { zh: '地址', en: 'Address' } },
    icpNumber: {
      label: { zh: 'ICP 备案号', en: 'ICP filing number' },
      help: {
        zh: '显示在页脚，并链接到工信部备案系统。',
        en: "For a site in mainland China. The footer links it to the ministry's register.",
      },
    },
  },
  agreements: Object.fromEntries(
    enums.AgreementKind.flatMap((kind) => LOCALES.map((locale) => agreement(kind, locale))),
  ) as Record<`${AgreementKind}${Capitalize<Locale>}`, Entry>,
} satisfies EntryGroups;
