import type { Text } from '#rules/text';

export const TEXTS = {
  start: { zh: '开始保全证据', en: 'Start preserving' },
  learnMore: { zh: '了解详情', en: 'Learn more' },
  banners: { zh: '第 {number} 条横幅', en: 'Banner {number}' },
  all: { zh: '查看全部', en: 'See all' },
  search: { zh: '搜索', en: 'Search' },
  nothingYet: { zh: '暂无内容。', en: 'There is nothing here yet.' },
  noMatch: { zh: '没有找到。请换个词，或少用几个词。', en: 'Nothing matches. Try another word, or fewer.' },
  gone: { zh: '此内容不存在或已下线。', en: 'This does not exist, or is no longer published.' },
  newer: { zh: '上一页', en: 'Previous page' },
  older: { zh: '下一页', en: 'Next page' },
  announcement: { zh: '公告', en: 'Announcement' },
  dismiss: { zh: '知道了，不再显示', en: 'Got it, do not show again' },
} satisfies Record<string, Text>;
