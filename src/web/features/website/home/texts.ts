import type { Text } from '#rules/text';

export const HOME_TEXTS = {
  products: { zh: '要保全什么？', en: 'What do you need to preserve?' },
  productsAbout: {
    zh: '不论哪一种，都走同一条路：存储、封存、核验。',
    en: 'Every kind takes the same path: stored, sealed, verifiable.',
  },
  how: { zh: '它如何工作', en: 'How it works' },
  verifyTitle: { zh: '手里有一份证据？现在就核验', en: 'Been handed evidence? Check it now' },
  verifyPrompt: { zh: '保全编号或摘要', en: 'Preservation number or digest' },
  verify: { zh: '核验', en: 'Verify' },
  byFile: { zh: '用原文件核验', en: 'Check a file' },
  byPackage: { zh: '用证据包核验', en: 'Check a package' },
  private: { zh: '文件只在您的浏览器中读取。', en: 'Files are read only in your browser.' },
  records: { zh: '份证据已封存', en: 'records sealed' },
  captures: { zh: '个页面已保全', en: 'pages captured' },
  bytes: { zh: '证据在库', en: 'of evidence kept' },
  logSize: { zh: '条公开日志', en: 'entries in the public log' },
  figures: { zh: '数字取自实际记录。', en: 'Counted from the records themselves.' },
  proves: { zh: '证据包能证明', en: 'A package shows' },
  provesList: {
    zh: '这些文件就是当时封存的文件，此后未被改动；平台在何时、以何种方式取得了它们。',
    en: 'That these are the files that were sealed, unchanged since, and when and how the platform obtained them.',
  },
  provesNot: { zh: '它不能证明', en: 'It does not show' },
  provesNotList: {
    zh: '页面所说是否属实，或上传的文件出自谁手。它不是公证书；是否采信由法院决定。',
    en: 'That what a page says is true, or who made an uploaded file. It is not a notarial certificate, and a court decides what it is worth.',
  },
  vouches: { zh: '谁来作证', en: 'Who vouches for it' },
  lawyerTitle: { zh: '证据有了，下一步呢？', en: 'You have the evidence. What next?' },
  lawyerAbout: {
    zh: '按领域和城市查找律师，或附上证据提交案情。',
    en: 'Look for a lawyer by field and city, or send your case with its evidence.',
  },
  package: { zh: '证据包', en: 'Evidence package' },
  stamp: { zh: '封存', en: 'Sealed' },
} satisfies Record<string, Text>;

export const STEPS = [
  {
    title: { zh: '提交', en: 'Submit' },
    about: {
      zh: '粘贴链接、上传文件或开始录制。网页由平台的浏览器打开，不经过您的电脑。',
      en: "Paste a link, upload a file or start recording. A page is opened by the platform's browser, not by your computer.",
    },
  },
  {
    title: { zh: '封存', en: 'Seal' },
    about: {
      zh: '每个文件计算 SHA-256 和 SM3 摘要，加盖时间戳，并记入只能追加的公开日志。',
      en: 'Each file gets SHA-256 and SM3 digests, a timestamp, and an entry in a public log that only grows.',
    },
  },
  {
    title: { zh: '出示', en: 'Present' },
    about: {
      zh: '下载证据包和证书，分享给律师，或编入诉讼证据册。',
      en: 'Download the package and its certificate, share it with a lawyer, or put it in a court bundle.',
    },
  },
  {
    title: { zh: '核验', en: 'Verify' },
    about: {
      zh: '收到的人无需账户、无需联网，即可查出任何改动。',
      en: 'Whoever receives it can find any change, with no account and no network.',
    },
  },
];

/** What a capture's package holds. */
export const PARTS = [
  { path: 'files/', zh: '截图、源码与网络记录', en: 'Screenshot, source, network record' },
  { path: 'manifest.json', zh: '每个文件的摘要', en: 'The digest of every file' },
  { path: 'proof/', zh: '时间戳与日志证明', en: 'Timestamp and log proof' },
  { path: 'certificate.pdf', zh: '带数字签名的证书', en: 'Signed certificate' },
  { path: 'verify.html', zh: '离线核验工具', en: 'Offline verifier' },
];
