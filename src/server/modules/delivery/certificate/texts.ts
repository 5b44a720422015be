import type { Text } from '#rules/text';

export const TEXTS = {
  title: { zh: '电子数据保全证书', en: 'Certificate of Electronic Data Preservation' },
  evidence: { zh: '证据', en: 'Evidence' },
  no: { zh: '保全编号', en: 'Number' },
  name: { zh: '证据名称', en: 'Name' },
  nameNote: {
    zh: '名称可由持有人修改，不在封存范围内',
    en: 'The holder can change the name; it is not sealed',
  },
  type: { zh: '类型', en: 'Type' },
  holder: { zh: '持有人', en: 'Holder' },
  actor: { zh: '操作人', en: 'Acted by' },
  onBehalfOf: { zh: '代表', en: 'On behalf of' },
  claimed: { zh: '持有人自述', en: "the holder's own claim" },
  source: { zh: '来源', en: 'Source' },
  finalUrl: { zh: '最终网址', en: 'Final address' },
  httpStatus: { zh: '状态码', en: 'HTTP status' },
  method: { zh: '取得方式', en: 'Obtained' },
  requestedAt: { zh: '申请时间', en: 'Requested' },
  finishedAt: { zh: '取得时间', en: 'Obtained at' },
  outcome: { zh: '结果', en: 'Outcome' },
  proof: { zh: '证明', en: 'Proof' },
  manifest: { zh: '清单', en: 'Manifest SHA-256' },
  timestamp: { zh: '时间戳', en: 'Timestamp' },
  log: { zh: '日志位置', en: 'Log position' },
  logPosition: { zh: '序号 {index}（从 0 起，共 {size} 条）', en: 'index {index} of a tree of {size}' },
  anchors: { zh: '独立作证', en: 'Who vouches' },
  digests: { zh: '文件摘要', en: 'Digests' },
  file: { zh: '文件', en: 'File' },
  moreFiles: {
    zh: '另有 {count} 个文件，见证据包中的 manifest.json。',
    en: '{count, plural, one {One more file is} other {Another {count} files are}} listed in manifest.json, in the package.',
  },
  limits: { zh: '本证书不证明什么', en: 'What this does not prove' },
  notNotarial: {
    zh: '本证书不是公证书，只有公证机构才能出具公证书。所载日志是经签名的默克尔树日志，不是区块链。',
    en: 'This is not a notarial certificate, which only a notary office issues. The log is a signed Merkle log, not a blockchain.',
  },
  verify: { zh: '如何验证', en: 'How to verify' },
  verifyOffline: {
    zh: '通过可信渠道取得平台的信任文件，再用 yinzheng verify 或 verify.html 离线检查证据包。',
    en: "Get the platform's trust file by a route that you trust, then check the evidence package offline with yinzheng verify or verify.html.",
  },
  verifyOnline: {
    zh: '也可扫码，在平台的查询页查看记录。',
    en: "The QR code opens the record on the platform's query page.",
  },
  verifyByNumber: {
    zh: '也可凭下列编号或清单摘要，在平台的查询页查看记录。',
    en: "This number or manifest digest finds the record on the platform's query page.",
  },
  signed: {
    zh: '本文件带有平台的电子签名，打印件不含签名。',
    en: "This file carries the platform's digital signature; a printout does not.",
  },
  edition: { zh: '第 {edition} 版', en: 'Edition {edition}' },
} satisfies Record<string, Text>;
