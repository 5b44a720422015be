import type { Text } from '#rules/text';

/** Those named as in `SHOW_TYPE` fail every action in that way. */
export const SCENARIOS = {
  normal: { zh: '正常', en: 'Normal' },
  empty: { zh: '没有数据', en: 'Empty' },
  many: { zh: '大量数据', en: 'Many rows' },
  slow: { zh: '响应缓慢', en: 'Slow' },
  timeout: { zh: '请求超时', en: 'Time-out' },
  expired: { zh: '登录过期（500002）', en: 'Expired login (500002)' },
  failedLoads: { zh: '加载失败', en: 'Loads fail' },
  silent: { zh: '操作失败：不提示（0）', en: 'Actions fail: silent (0)' },
  warning: { zh: '操作失败：警告（1）', en: 'Actions fail: warning (1)' },
  error: { zh: '操作失败：错误（2）', en: 'Actions fail: error (2)' },
  notification: { zh: '操作失败：通知（4）', en: 'Actions fail: notification (4)' },
  redirect: { zh: '操作失败：跳转错误页（9）', en: 'Actions fail: error page (9)' },
} satisfies Record<string, Text>;

export type Scenario = keyof typeof SCENARIOS;

export const SLOW_MS = 2000;
/** What the pages' own time limits shrink to in the time-out scenario. */
export const SHORT_LIMIT_MS = 3000;

/** Each data set is stored apart, so that a row created in the empty set is the only one in its list. */
export type DataSet = 'normal' | 'empty' | 'many';

export const dataSetOf = (scenario: Scenario): DataSet =>
  scenario === 'empty' || scenario === 'many' ? scenario : 'normal';
