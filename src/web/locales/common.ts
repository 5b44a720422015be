import { SITE_PAGES } from '#rules/site-pages';
import type { Text } from '#rules/text';

export const COMMON = {
  yes: { zh: '是', en: 'Yes' },
  no: { zh: '否', en: 'No' },
  cancel: { zh: '取消', en: 'Cancel' },
  retry: { zh: '重试', en: 'Retry' },
  save: { zh: '保存', en: 'Save' },
  send: { zh: '提交', en: 'Submit' },
  saved: { zh: '已保存', en: 'Saved' },
  back: { zh: '返回', en: 'Back' },
  home: { zh: '返回首页', en: 'Go to the start' },

  loading: { zh: '加载中', en: 'Loading' },
  loadFailed: { zh: '加载失败', en: 'This could not be loaded' },
  waitingForNetwork: {
    zh: '网络已中断，恢复后自动续传。',
    en: 'The network is lost. Sending goes on when it is back.',
  },
  signIn: { zh: '登录', en: 'Sign in' },
  done: { zh: '完成', en: 'Done' },
  edit: { zh: '修改', en: 'Edit' },
  delete: { zh: '删除', en: 'Delete' },
  deleted: { zh: '已删除', en: 'Deleted' },
  close: { zh: '关闭', en: 'Close' },
  reference: { zh: 'API 文档', en: 'API reference' },
  verify: SITE_PAGES.verify.title,
  explorer: { zh: '公开日志', en: 'Public log' },
} satisfies Record<string, Text>;
