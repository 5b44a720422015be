// The pages that search engines may index. The server's sitemap and the pages' own titles both come from here.
import type { AgreementKind } from '#generated/types';
import { PAGES } from './pages';
import type { Text } from './text';

export interface SitePage {
  path: string;
  title: Text;
  description: Text;
}

export const SITE_PAGES = {
  home: {
    path: PAGES.home,
    title: { zh: '电子证据保全与核验', en: 'Preserve and verify electronic evidence' },
    description: {
      zh: '保全网页、商品、视频和文件，生成任何人都能离线核验的证据包。',
      en: 'Preserve web pages, shop listings, videos and files, in a package that anyone can verify offline.',
    },
  },
  services: {
    path: PAGES.services,
    title: { zh: '服务与价格', en: 'Services and prices' },
    description: {
      zh: '每项服务的现行价格、套餐和计费规则。',
      en: 'The current price of each service, with the packages and the rules of charging.',
    },
  },
  verify: {
    path: PAGES.query,
    title: { zh: '证据核验', en: 'Verify evidence' },
    description: {
      zh: '凭保全编号、原文件或证据包核验证据，无需登录。',
      en: 'Check evidence by its number, its file or its package. No account is needed.',
    },
  },
  lawyers: {
    path: PAGES.lawyers,
    title: { zh: '找律师', en: 'Find a lawyer' },
    description: {
      zh: '按领域和城市查找律师，或提交案情等待答复。',
      en: 'Look for a lawyer by field and city, or send your case and get an answer.',
    },
  },
  help: {
    path: PAGES.help,
    title: { zh: '帮助中心', en: 'Help' },
    description: {
      zh: '每种证据和订单怎么做、能证明什么。',
      en: 'How to make each kind of evidence and order, and what it proves.',
    },
  },
  news: {
    path: PAGES.news,
    title: { zh: '资讯', en: 'News' },
    description: {
      zh: '关于保全证据的文章和平台动态。',
      en: 'Articles on preserving evidence, and news of the platform.',
    },
  },
  announcements: {
    path: PAGES.announcements,
    title: { zh: '公告', en: 'Announcements' },
    description: { zh: '运营方发布的通知。', en: 'Notices from the operator.' },
  },
} satisfies Record<string, SitePage>;

export const AGREEMENT_PAGES = {
  agreement: {
    path: '/attestation-mobile/service/agreement',
    title: { zh: '服务协议', en: 'Service agreement' },
    description: { zh: '使用本平台的条款。', en: 'The terms of using this platform.' },
  },
  privacy: {
    path: '/attestation-mobile/service/privacy',
    title: { zh: '隐私政策', en: 'Privacy policy' },
    description: {
      zh: '本平台如何处理您的个人信息。',
      en: 'What this platform does with your personal data.',
    },
  },
  personalData: {
    path: '/attestation-mobile/service/privacy-one',
    title: { zh: '个人信息收集清单', en: 'Personal data collected' },
    description: { zh: '收集哪些信息，为什么收集。', en: 'What is collected, and why.' },
  },
  thirdParties: {
    path: '/attestation-mobile/service/privacy-two',
    title: { zh: '第三方信息共享清单', en: 'Data shared with third parties' },
    description: { zh: '哪些信息会在何时交给谁。', en: 'Who else receives what, and when.' },
  },
  permissions: {
    path: '/attestation-mobile/service/privacy-three',
    title: { zh: '设备权限说明', en: 'Device permissions' },
    description: { zh: '页面会申请哪些权限。', en: 'What the pages ask your device for.' },
  },
  retention: {
    path: '/attestation-mobile/service/privacy-four',
    title: { zh: '保存期限与账户注销', en: 'Retention and account closure' },
    description: {
      zh: '信息保存多久，注销后留下什么。',
      en: 'How long data is kept, and what stays after an account is closed.',
    },
  },
} satisfies Record<AgreementKind, SitePage>;
