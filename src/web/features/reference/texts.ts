import type { Text } from '#rules/text';

export const REFERENCE_TEXTS = {
  about: {
    zh: '由本平台运行的接口契约生成。接口说明为英文。',
    en: 'Made from the contract that this platform runs on.',
  },
  start: {
    zh: '在“API 密钥”页创建密钥，并以 Authorization: Bearer 发送。JSON 应答均为 {flag, data, statusCode}，失败时另有 errorMessage。下表列出 data 的内容。',
    en: 'Make a key on the API keys page, and send it as Authorization: Bearer. Every JSON reply is {flag, data, statusCode}, and a failure adds errorMessage. The tables show what is in data.',
  },
  webhooks: {
    zh: 'Webhook 的请求体为 {type, timestamp, data}，按 Standard Webhooks 规范签名：webhook-signature 是对“id.timestamp.body”的 HMAC-SHA256。重试时 webhook-id 不变。',
    en: 'A webhook\'s body is {type, timestamp, data}, signed as Standard Webhooks says: webhook-signature is an HMAC-SHA256 over "id.timestamp.body". A retry keeps its webhook-id.',
  },
  download: { zh: '下载 OpenAPI 文件', en: 'Download the OpenAPI file' },
  forKeys: { zh: '只看 API 密钥可用的接口', en: 'Only what an API key can call' },
  nothing: { zh: '没有符合条件的接口', en: 'No operation matches' },
  who: { zh: '调用者', en: 'Who may call it' },
  anyone: { zh: '任何人', en: 'Anyone' },
  withKey: { zh: 'API 密钥', en: 'API key' },
  noKey: { zh: '须使用登录令牌', en: 'Needs a login' },
  parameters: { zh: '参数', en: 'Parameters' },
  body: { zh: '请求体', en: 'Body' },
  reply: { zh: '应答', en: 'Reply' },
  required: { zh: '必填', en: 'required' },
} satisfies Record<string, Text>;

export const TAG_TITLES = {
  evidence: { zh: '证据', en: 'Evidence' },
  cases: { zh: '案件与客户', en: 'Cases and clients' },
  capture: { zh: '取证与批量任务', en: 'Captures and batches' },
  live: { zh: '过程、现场与设备', en: 'Live, on site and devices' },
  sharing: { zh: '分享', en: 'Sharing' },
  query: { zh: '公开查询', en: 'Public checks' },
  log: { zh: '公开日志', en: 'The public log' },
  'sign-in': { zh: '注册与登录', en: 'Signing in' },
  accounts: { zh: '账户', en: 'Accounts' },
  identity: { zh: '实名认证', en: 'Real-name verification' },
  notifications: { zh: '消息与 Webhook', en: 'Messages and webhooks' },
  money: { zh: '费用', en: 'Money' },
  invoices: { zh: '发票', en: 'Invoices' },
  judicial: { zh: '司法服务', en: 'Judicial services' },
  monitoring: { zh: '监测', en: 'Monitoring' },
  website: { zh: '网站与律师', en: 'Website and lawyers' },
  addresses: { zh: '地址', en: 'Addresses' },
  platforms: { zh: '平台', en: 'Platforms' },
  admin: { zh: '运营管理', en: 'The operator' },
} satisfies Record<string, Text>;
