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
  revokeManyQuestion: {
    zh: '此链接包含的全部证据都将立即无法查看。已下载的文件无法收回。',
    en: 'The link stops working at once, for all of its records. What was downloaded cannot be taken back.',
  },
  covers: {
    zh: '此分享共含 {count} 份证据',
    en: 'This share covers {count, plural, one {one record} other {{count} records}}',
  },
  linkHidden: {
    zh: '其中有您无权查看的证据，因此不显示链接。',
    en: 'You cannot see all of its records, so its link is not shown.',
  },
  revoked: { zh: '已撤销', en: 'Revoked' },
  shared: { zh: '分享的证据', en: 'Shared evidence' },
  gone: {
    zh: '此分享不存在、已过期或已被撤销。',
    en: 'This share does not exist, has expired or has been revoked.',
  },
  recordGone: {
    zh: '无法查看这份证据：它不在此分享中，或分享已失效。',
    en: 'This record cannot be opened. It is not in this share, or the share has ended.',
  },
  count: { zh: '共 {count} 份证据', en: '{count} {count, plural, one {record} other {records}}' },
  allRecords: { zh: '返回证据列表', en: 'Back to all records' },
  downloadAll: { zh: '下载全部证据包', en: 'Download all packages' },
  downloadBegun: {
    zh: '下载已开始，请在浏览器的下载列表中查看。',
    en: "The download has begun. See your browser's list of downloads.",
  },
  askCode: { zh: '请输入分享者告知的提取码。', en: 'Enter the extraction code that you were given.' },
  open: { zh: '查看', en: 'Open' },
  partial: { zh: '这份证据不完整', en: 'This evidence is partial' },
  facts: { zh: '基本信息', en: 'Facts' },
  kept: { zh: '录像中保存的截图和文件', en: 'Screenshots and files from the recording' },
  certificate: { zh: '下载证书', en: 'Download the certificate' },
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

export const COLLECTION_TEXTS = {
  create: { zh: '用一个链接分享', en: 'Share by one link' },
  onlyThese: {
    zh: '此链接只包含下列 {count} 份证据，不含以后归入的证据。',
    en: 'The link covers the {count, plural, one {record} other {{count} records}} below, and none that is filed later.',
  },
  title: { zh: '分享标题', en: 'Title' },
  titleHelp: { zh: '对方能看到此标题。', en: 'The recipient sees it.' },
  tooMany: {
    zh: '一个链接最多分享 {limit} 份证据，现在有 {total} 份。请在证据列表中筛选后分批分享。',
    en: 'One link covers at most {limit} records, and these are {total}. Filter the list, and share them in parts.',
  },
  nothing: { zh: '没有可以分享的证据', en: 'There is nothing to share' },
  reading: { zh: '正在逐份检查：{done} / {total}', en: 'Checking each record: {done} of {total}' },
  sensitive: {
    zh: '有 {count} 份证据可能含有您不想公开的信息，已排在最前，请先查看。',
    en: '{count} {count, plural, one {record} other {records}} may tell more than you want, and {count, plural, one {is} other {are}} listed first.',
  },
  leftOut: {
    zh: '以下 {count} 份证据不会分享',
    en: '{count} {count, plural, one {record is} other {records are}} left out',
  },
  readOnly: { zh: '您只能查看，不能分享', en: 'You may read it, but not share it' },
  made: { zh: '已创建分享链接', en: 'The link is ready' },
  findAgain: {
    zh: '以后可以在其中任一份证据的页面上找到或撤销此链接。',
    en: 'You can find or revoke it later on the page of any of its records.',
  },
  shareCase: { zh: '分享本案现有证据', en: 'Share the case as it stands' },
  caseAbout: {
    zh: '用一个链接把本案的证据交给法院或客户，对方无需登录。',
    en: "One link gives the case's evidence to a court or a client, who needs no sign-in.",
  },
  noneYet: { zh: '还没有从本案创建过分享', en: 'No share has been made from this case yet' },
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
  signedIn: { zh: '您在网站或应用上的账号', en: 'Your account on the site or app' },
  signedInHelp: {
    zh: '如果取证时登录着网站或应用，画面和网页存档中可能有您的昵称、收货地址和订单。请先查看。',
    en: 'If you were signed in, the pictures and the archive may show your nickname, address and orders. Look through them first.',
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
