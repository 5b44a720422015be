import type { Text } from '#rules/text';

export const VERDICT_TEXTS = {
  verified: {
    title: { zh: '验证通过', en: 'Verified' },
    meaning: {
      zh: '证据包完整，且由您信任的密钥封存。',
      en: 'The package is intact, and was sealed with keys that you trust.',
    },
  },
  unknownSigner: {
    title: { zh: '内容完整，但签发方未知', en: 'Intact, but signer unknown' },
    meaning: {
      zh: '证据包内部一致，但任何人都能用自己的密钥制作这样的包。包内的密钥和验证工具本身不能证明任何事：请通过可信渠道取得平台的信任文件后再验证。',
      en: "The package agrees with itself, but anyone could make one with keys of their own. Keys and a verifier found inside a package prove nothing by themselves: get the platform's trust file by a route that you trust, and check again.",
    },
  },
  altered: {
    title: { zh: '已被改动', en: 'Altered' },
    meaning: {
      zh: '证据包与封存时不一致，请勿采信。',
      en: 'The package is not as it was sealed. Do not rely on it.',
    },
  },
  unreadable: {
    title: { zh: '无法读取', en: 'Unreadable' },
    meaning: { zh: '未能进行任何验证。', en: 'Nothing could be checked.' },
  },
} satisfies Record<string, { title: Text; meaning: Text }>;

export const CHECK_TEXTS = {
  archive: { zh: '压缩包结构', en: 'Archive' },
  checksums: { zh: '文件校验值', en: 'Checksums' },
  signature: { zh: '证据包签名', en: 'Package signature' },
  manifest: { zh: '证据清单', en: 'Manifest' },
  log: { zh: '日志收录', en: 'Log entry' },
  timestamp: { zh: '时间戳', en: 'Timestamp' },
  custody: { zh: '保管链', en: 'Custody chain' },
  certificate: { zh: '保全证书', en: 'Certificate' },
} satisfies Record<string, Text>;

export const FINDING_TEXTS = {
  notPackage: {
    zh: '这不是证据包：文件不是 ZIP、未下载完整，或根目录中没有证据清单。请重新下载，不要解压。',
    en: 'This is not an evidence package: it is not a ZIP file, was cut short, or has no manifest at its top. Download it again, and do not unpack it.',
  },
  laterFormat: {
    zh: '证据包的格式为 {format}，需要更新版本的验证工具。',
    en: 'The package has the format {format}, which needs a newer verifier.',
  },
  irregular: {
    zh: 'ZIP 文件中含有不属于任何条目的数据。',
    en: 'The ZIP file holds data that belongs to none of its entries.',
  },
  damaged: { zh: '{file} 已损坏或被改动。', en: '{file} was damaged or changed.' },
  twice: { zh: '{file} 出现了不止一次。', en: '{file} is listed more than once.' },
  missing: { zh: '缺少 {file}。', en: '{file} is missing.' },
  added: { zh: '{file} 是后来加入的。', en: '{file} was added.' },
  changed: { zh: '{file} 已被改动。', en: '{file} was changed.' },
  invalid: {
    zh: '{file} 无效，或不属于本证据。',
    en: '{file} is invalid, or does not belong to this evidence.',
  },
  unchecked: { zh: '因 {file} 不可用，未能检查。', en: 'Not checked, because {file} is unusable.' },
  archiveSound: { zh: '共 {count} 个条目，各出现一次。', en: 'Each of the {count} entries appears once.' },
  checksumsMatch: { zh: '{count} 个条目均与 SHA256SUMS 一致。', en: 'All {count} entries match SHA256SUMS.' },
  signerTrusted: { zh: '由您信任的密钥签名。', en: 'Signed with a key that you trust.' },
  signerUnknown: {
    zh: '签名有效，但该密钥不在您信任的密钥之中。',
    en: 'The signature is valid, but its key is not among those that you trust.',
  },
  filesMatch: {
    zh: '证据文件（{count} 个）的大小、SHA-256 和 SM3 均与清单一致。',
    en: 'The evidence files ({count}) match the manifest in size, SHA-256 and SM3.',
  },
  digestOnly: {
    zh: '清单只载明摘要，不含原文件；请自行比对原文件的摘要。',
    en: "The manifest states a digest and holds no file. Compare it with the original's own digest.",
  },
  logTrusted: {
    zh: '位于您信任的日志 {origin}，序号为 {index}。',
    en: 'At position {index} of the log {origin}, which you trust.',
  },
  logUnknown: {
    zh: '位于日志 {origin}，序号为 {index}，但其密钥不在您信任的密钥之中。',
    en: 'At position {index} of the log {origin}, whose key is not among those that you trust.',
  },
  timeSelfIssued: {
    zh: '{time}，由平台自行签发，没有独立机构为该时间作证。',
    en: '{time}, issued by the platform itself. No independent party vouches for this time.',
  },
  timeTrusted: {
    zh: '{time}，由您信任的 {authority} 签发。',
    en: '{time}, issued by {authority}, which you trust.',
  },
  timeUnknown: {
    zh: '{time}，由 {authority} 签发；该机构不在您信任的机构之中。',
    en: '{time}, issued by {authority}, which is not among the authorities that you trust.',
  },
  custodyUnbroken: { zh: '{count} 条记录首尾相连。', en: 'The {count} events form an unbroken chain.' },
  certificateMatches: {
    zh: '签名有效，且载明了本清单的摘要。',
    en: "Its signature is valid, and it names this manifest's digest.",
  },
} satisfies Record<string, Text>;
