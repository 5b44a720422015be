import type { Text } from '#rules/text';

export const SHARE_TEXTS = {
  title: { zh: '分享', en: 'Sharing' },
  private: {
    zh: '未分享，内容不公开。',
    en: 'Not shared. Its content is not public.',
  },
  create: { zh: '创建分享链接', en: 'Share it' },
  createAbout: {
    zh: '持有链接的人无需登录，即可查看和下载全部封存的文件及保管记录。每次查看都会记入保管链。',
    en: 'Whoever has the link can see and download every sealed file and the custody chain, without signing in. Each view enters that chain.',
  },
  recipient: { zh: '分享给', en: 'For whom' },
  recipientHelp: { zh: '可选，会永久写入保管链。', en: 'Optional. It stays in the custody chain for good.' },
  link: { zh: '链接', en: 'Link' },
  summary: { zh: '{views} 次查看 · {time} 到期', en: 'Views: {views} · expires {time}' },
  revoke: { zh: '撤销', en: 'Revoke' },
  revokeQuestion: {
    zh: '链接立即失效。已下载的文件无法收回。',
    en: 'The link stops working at once. What was downloaded cannot be taken back.',
  },
  revoked: { zh: '已撤销', en: 'Revoked' },
  shared: { zh: '分享的证据', en: 'Shared evidence' },
  gone: {
    zh: '此分享不存在、已过期或已被撤销。',
    en: 'This share does not exist, has expired or has been revoked.',
  },
  askCode: { zh: '请输入分享者告知的提取码。', en: 'Enter the extraction code that you were given.' },
  open: { zh: '查看', en: 'Open' },
  partial: { zh: '这份证据不完整', en: 'This evidence is partial' },
  files: { zh: '封存的文件', en: 'Sealed files' },
  proof: { zh: '证明', en: 'Proof' },
  method: { zh: '取得方式', en: 'Obtained' },
  until: {
    zh: '本链接有效至 {time}，每次查看都会被记录。',
    en: 'This link works until {time}. Each view is recorded.',
  },
  package: { zh: '下载证据包', en: 'Download the package' },
  check: { zh: '查看公开记录', en: 'See the public record' },
  notOurs: { zh: '这不是本平台的文件链接。', en: "This is not a link to one of this platform's files." },
  preview: { zh: '文件预览', en: 'File preview' },
} satisfies Record<string, Text>;
