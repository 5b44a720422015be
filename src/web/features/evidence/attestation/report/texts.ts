import type { Text } from '#rules/text';

export const TEXTS = {
  address: { zh: '网址', en: 'Address' },
  archived: { zh: '已存档', en: 'Archived' },
  noAnswer: { zh: '无响应', en: 'No answer' },
  onlyFailed: { zh: '只看出错或未存档的', en: 'Only errors and those not archived' },

  time: { zh: '起止时间', en: 'Start and end' },
  actions: { zh: '对页面的操作', en: 'Done to the page' },
  noActions: { zh: '无', en: 'Nothing' },
  dialogs: { zh: '页面的弹窗', en: 'Its dialogs said' },
  redirects: { zh: '跳转', en: 'Redirects' },
  hosts: { zh: '连接的主机', en: 'Hosts' },
  certificates: { zh: 'TLS 证书', en: 'TLS certificates' },
  valid: { zh: '{origin}：由 {issuer} 签发，验证通过', en: '{origin}: issued by {issuer}, and valid' },
  invalid: {
    zh: '{origin}：由 {issuer} 签发，未通过验证',
    en: '{origin}: issued by {issuer}, and not valid',
  },
  browser: { zh: '浏览器', en: 'Browser' },
  cookies: { zh: '访问前的 Cookie 数：{count}', en: 'Cookies before the visit: {count}' },
  proxy: { zh: '上游代理', en: 'Upstream proxy' },
  notes: { zh: '说明', en: 'Notes' },
  whole: { zh: '完整报告（JSON）', en: 'The whole report (JSON)' },
} satisfies Record<string, Text>;
