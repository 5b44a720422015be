import type { Text } from '#rules/text';
import { BUNDLE_FINDING_TEXTS } from '../bundle/texts';
import { ZIP_COMMENT } from '../package/layout';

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
  unconfirmed: {
    title: { zh: '内容完整，但缺少所要求的独立证明', en: 'Intact, but not independently confirmed' },
    meaning: {
      zh: '证据包完整，且由您信任的密钥封存，但未能得到您所要求的独立证明。独立证明在封存之后陆续加入，重新下载的证据包可能已包含。',
      en: 'The package is intact, and was sealed with keys that you trust, but an independent confirmation that you asked for is lacking. Those are added after sealing, so a newer download may have it.',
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

export const IGNORED_TEXT: Text = {
  zh: '已忽略下列由系统或压缩工具附加的内容，它们不是证据的一部分：',
  en: 'These items, of the kind that a system or a ZIP tool adds, were ignored. They are no part of the evidence:',
};

export const UNCHECKED_TEXT: Text = {
  zh: '下列文件不属于任何证据包，也没有清单可供比对，因此未经核验：',
  en: 'These files are in no package, and no manifest lists them, so they were not checked:',
};

export const nameIgnored = (path: string): Text => ({
  zh: path === ZIP_COMMENT ? '（ZIP 注释）' : path,
  en: path,
});

export const CHECK_TEXTS = {
  archive: { zh: '压缩包结构', en: 'Archive' },
  checksums: { zh: '文件校验值', en: 'Checksums' },
  signature: { zh: '平台签名', en: 'Signature' },
  manifest: { zh: '证据清单', en: 'Manifest' },
  log: { zh: '日志收录', en: 'Log entry' },
  timestamp: { zh: '时间戳', en: 'Timestamp' },
  custody: { zh: '保管链', en: 'Custody chain' },
  certificate: { zh: '保全证书', en: 'Certificate' },
  papers: { zh: '证据册文件', en: 'Papers' },
  packages: { zh: '各项证据包', en: 'Packages' },
  authorities: { zh: '外部时间戳', en: 'Outside timestamps' },
  witnesses: { zh: '日志见证', en: 'Witnesses' },
  delay: { zh: '时间差', en: 'Delay' },
  anchor: { zh: '链上锚定', en: 'Chain anchor' },
} satisfies Record<string, Text>;

export const FINDING_TEXTS = {
  ...BUNDLE_FINDING_TEXTS,
  notPackage: {
    zh: '这不是证据册或证据包：文件不是 ZIP、未下载完整，或其中没有证据清单。',
    en: 'This is not an evidence package or a court bundle: it is not a ZIP file, was cut short, or holds no manifest.',
  },
  packagesInside: {
    zh: '其中装有证据包，尚未核验。请先解压，再逐个核验其中的证据包。',
    en: 'It has packages in it, which have not been checked. Unpack it, and check each.',
  },
  severalPackages: {
    zh: '其中并列着多个已解压的证据包，请逐个核验它们的文件夹。',
    en: 'It holds several unpacked packages side by side. Check the folder of each.',
  },
  unsupportedZip: {
    zh: '该 ZIP 文件带有密码，或使用了 Deflate 以外的压缩方式。请先解压，再核验解压出的文件夹。',
    en: 'The ZIP file has a password, or is compressed by a method other than Deflate. Unpack it, and check the folder.',
  },
  notOpened: { zh: '无法打开：{reason}', en: '{reason}' },
  laterFormat: {
    zh: '证据包的格式为 {format}，需要更新版本的验证工具。',
    en: 'The package has the format {format}, which needs a newer verifier.',
  },
  irregular: {
    zh: 'ZIP 文件中含有不属于任何条目的数据，或某个条目有两个不同的名称。',
    en: 'The ZIP file holds data that belongs to none of its entries, or gives an entry two names.',
  },
  beside: {
    zh: '{file} 是后来加入的，位于所核验的文件夹之外。如果选的是上一级文件夹，请改选解压出的那个文件夹。',
    en: '{file} was added, outside the folder that was checked. If you chose a folder above it, choose the unpacked one itself.',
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
  wrapped: { zh: '核验的是其中的证据包 {file}。', en: 'The package that was checked is {file}, inside it.' },
  archiveSound: {
    zh: '共 {count} 个条目，各出现一次。',
    en: '{count, plural, one {The one entry} other {Each of the {count} entries}} appears once.',
  },
  checksumsMatch: {
    zh: '{count} 个条目均与 SHA256SUMS 一致。',
    en: '{count, plural, one {The one entry matches} other {All {count} entries match}} SHA256SUMS.',
  },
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
    zh: '{time}，由平台自行签发，只是平台自己的陈述。',
    en: "{time}, issued by the platform itself. This time is the platform's own statement.",
  },
  timeTrusted: {
    zh: '{time}，由您信任的 {authority} 签发。',
    en: '{time}, issued by {authority}, which you trust.',
  },
  timeUnknown: {
    zh: '{time}，由 {authority} 签发；该机构不在您信任的机构之中。',
    en: '{time}, issued by {authority}, which is not among the authorities that you trust.',
  },
  existedBy: {
    zh: '您信任的 {authority} 证明本记录在 {time} 已经存在，不涉及更早的时间。',
    en: '{authority}, which you trust, vouches that the record existed by {time}, and for no earlier time.',
  },
  witnessTrusted: {
    zh: '您信任的 {witness} 于 {time} 联署了含有本记录的检查点。',
    en: '{witness}, which you trust, cosigned a checkpoint that holds the record, at {time}.',
  },
  witnessUnknown: {
    zh: '{time}，由 {witness} 联署；其密钥不在您信任的密钥之中。',
    en: '{time}, cosigned by {witness}, whose key is not among those that you trust.',
  },
  anchorUnchecked: {
    zh: '未向链上核对。证据包自称：链 {chainId} 上的交易 {transaction}，时间 {time}。可用 yinzheng verify --rpc 核对。',
    en: 'Not checked against the chain. The package states the transaction {transaction} on chain {chainId}, at {time}. yinzheng verify --rpc checks it.',
  },
  anchorElsewhere: {
    zh: '未核对：锚定在链 {chainId} 上，而所给节点属于链 {asked}。',
    en: 'Not checked: the anchor is on chain {chainId}, and the node serves chain {asked}.',
  },
  anchorUnasked: {
    zh: '节点没有给出可用的答复，未能核对交易 {transaction}。',
    en: 'The node gave no usable answer, so the transaction {transaction} was not checked.',
  },
  anchorNotFound: {
    zh: '该节点在链 {chainId} 上找不到交易 {transaction}：交易不在链上，或节点未保存那么久的记录。',
    en: 'The node finds no transaction {transaction} on chain {chainId}. It is not there, or the node keeps too little history.',
  },
  anchorMoved: {
    zh: '交易含有该检查点，但位于区块 {blockNumber}，时间 {time}，并非证据包所称的区块（{stated}）。',
    en: 'The transaction holds the checkpoint, but in block {blockNumber} at {time}, not in the block that the package states ({stated}).',
  },
  anchorConfirmed: {
    zh: '链 {chainId} 的区块 {blockNumber}（{time}，{confirmations} 次确认）中，交易 {transaction} 载有含本记录的检查点。',
    en: 'The transaction {transaction} holds a checkpoint with the record. It is in block {blockNumber} of chain {chainId}, at {time}. Confirmations: {confirmations}.',
  },
  noAnchor: {
    zh: '证据包中没有该节点所在链上的锚定。',
    en: "The package has no anchor on that node's chain.",
  },
  late: { zh: '{notice}', en: '{notice}' },
  delay: {
    zh: '最早的受信任独立证明比平台所述的时间晚 {delay}；信任文件允许 {most} 秒。',
    en: 'The earliest proof from a party that you trust is {delay} later than the time that the platform states. The trust file allows {most} s.',
  },
  delayUnknown: {
    zh: '信任文件要求 {most} 秒之内有独立证明，但没有来自受信任方的证明。',
    en: 'The trust file demands an independent proof within {most} s, and there is none from a party that you trust.',
  },
  demandMet: {
    zh: '信任文件要求 {wanted} 个受信任的独立方，现有 {count} 个。',
    en: 'The trust file demands {wanted} from parties that you trust, and the package has {count}.',
  },
  demandUnmet: {
    zh: '信任文件要求 {wanted} 个受信任的独立方，但只有 {count} 个。',
    en: 'The trust file demands {wanted} from parties that you trust, but the package has only {count}.',
  },
  custodyUnbroken: {
    zh: '{count} 条记录首尾相连。',
    en: '{count, plural, one {The one event forms} other {The {count} events form}} an unbroken chain.',
  },
  custodyExtract: {
    zh: '其后的 {count} 条记录只有摘录（{file}），因为原记录写有分享对象的名称。摘录由平台签名，但不相连；完整的保管链见持有人自己下载的证据包。',
    en: "{count, plural, one {One later event is only in an extract, {file}, because its line names} other {The {count} later events are only in an extract, {file}, because their lines name}} whom it was shared with. The platform signed the extract, but it is no chain. The holder's own download has the whole chain.",
  },
  custodyMarked: {
    zh: '其中 {count} 条记录发生时，运营者能够进入操作人的账户（例如重置过其密码），不能排除由运营者所为。',
    en: "In {count} of them the operator had a way into the actor's account, such as a password reset, and could have been the one who acted.",
  },
  certificateMatches: {
    zh: '签名有效，且载明了本清单的摘要。',
    en: "Its signature is valid, and it names this manifest's digest.",
  },
} satisfies Record<string, Text>;
