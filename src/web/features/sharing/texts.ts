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
  recipientHelp: { zh: '仅供您自己查看，不会写入证据包。', en: 'A note for you. No package holds it.' },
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

export const DISCLOSURE_TEXTS = {
  title: { zh: '对方能得知的信息', en: 'What the recipient can learn' },
  name: { zh: '证据名称', en: 'Its name' },
  nameHelp: { zh: '可在分享前修改。', en: 'You can change it before you share.' },
  holderName: { zh: '持有人', en: 'Holder' },
  idsHelp: {
    zh: '另有账户的随机编号，可据此认出同一账户的其他证据包。',
    en: "With the account's random id, by which its other packages can be recognised.",
  },
  actorName: { zh: '操作人', en: 'Acted by' },
  onBehalfOf: { zh: '代表', en: 'On behalf of' },
  pasted: { zh: '粘贴的原文', en: 'The text that you pasted' },
  networkAddress: { zh: '您的网络地址', en: 'Your network address' },
  sealedEarlier: {
    zh: '旧版本已将其封存，无法去除。如不愿对方看到，请重新取证后分享新的证据。',
    en: 'An earlier release sealed it, so it cannot be left out. To keep it back, capture again and share that.',
  },
  links: { zh: '网址', en: 'Links' },
  fileNames: { zh: '文件名', en: 'File names' },
  filesHelp: {
    zh: '封存的文件原样交付，包括其中记录的作者、修订和拍摄地点等信息。',
    en: 'Sealed files go out as they are, with any author, revisions or place that they record.',
  },
  notes: { zh: '操作记录中的文字', en: 'Words in the action log' },
  signedIn: { zh: '您在网站上的账号', en: 'Your account on the site' },
  signedInHelp: {
    zh: '如果取证时登录过网站，画面和网页存档中可能有您的昵称、收货地址和订单。请先查看。',
    en: 'If you signed in, the pictures and the archive may show your nickname, address and orders. Look through them first.',
  },
  recordingNo: { zh: '提供登录状态的录像', en: 'Recording that lent its sign-in' },
  position: { zh: '照片的拍摄地点', en: 'Where the photo was taken' },
  camera: { zh: '照片的拍摄设备', en: "The photo's camera" },
  author: { zh: '照片的作者', en: "The photo's author" },
  server: { zh: '取证服务器', en: 'The capturing server' },
  custody: { zh: '保管记录', en: 'Custody' },
  events: {
    zh: '现有 {events} 条及此后的记录：谁在何时查看、下载或修改过。',
    en: 'Who viewed, downloaded or edited it, and when: {events} {events, plural, one {event} other {events}} so far, and those to come.',
  },
  people: { zh: '经手人', en: 'People in it' },
  reasons: { zh: '工作人员的调阅理由', en: 'Why staff opened it' },
  numbers: { zh: '关联的订单和证据', en: 'Related orders and evidence' },
  shares: { zh: '其他分享', en: 'Other shares' },
  sharesCount: {
    zh: '此前分享过 {shares} 次，以及各自被打开的时间；不含分享给谁。',
    en: 'That there are {shares}, and when each was opened. Not whom they were for.',
  },
  extracted: {
    zh: '旧版本把分享对象写入了保管链，因此自那时起的 {extracted} 条记录只以不含名称的摘录交付。您自己下载的证据包含有完整的保管链及这些名称。',
    en: 'An earlier release wrote recipients into the chain, so the {extracted, plural, one {one event since then goes} other {{extracted} events since then go}} out as an extract without them. A package that you download yourself has the whole chain, with those names.',
  },
  kept: {
    zh: '标签、备注、未封存的粘贴文字和分享对象不会交给对方。',
    en: 'Labels, the remark, pasted text that was not sealed, and whom a share is for stay private.',
  },
} satisfies Record<string, Text>;
