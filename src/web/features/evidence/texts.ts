import type { Text } from '#rules/text';

export const TEXTS = {
  workbench: { zh: '工作台', en: 'Workbench' },
  captures: { zh: '网页取证', en: 'Web captures' },
  capturesAbout: {
    zh: '平台的浏览器访问网页，保存截图、页面结构、文字和网络存档。',
    en: "The platform's browser visits a page and keeps its screenshot, structure, text and network archive.",
  },
  newCapture: { zh: '新建取证', en: 'Capture pages' },
  capture: { zh: '开始取证', en: 'Capture' },
  linksHelp: {
    zh: '每行一个，最多 100 个，也可以直接粘贴 App 的分享文字。每个网址生成一份证据。',
    en: "One on each line, up to 100; an app's share text will do. Each becomes its own evidence.",
  },
  titleByDefault: { zh: '留空则使用页面标题。', en: "Left empty, it is the page's title." },
  import: { zh: '表格导入', en: 'Import links' },
  shops: { zh: '电商取证', en: 'Shop captures' },
  shopsAbout: {
    zh: '保全商品页，识别标题、价格和卖家，并顺着链接保全店铺页和营业执照。',
    en: "Preserves a product page, reads its title, price and seller, and follows its links to the shop's page and licence.",
  },
  newShop: { zh: '商品页取证', en: 'Capture product pages' },
  videos: { zh: '短视频取证', en: 'Video captures' },
  videosAbout: {
    zh: '保全视频页和视频本身，并识别作者和文案。',
    en: 'Preserves the page and the video itself, and reads its author and caption.',
  },
  newVideo: { zh: '视频页取证', en: 'Capture videos' },

  rights: { zh: '确权存证', en: 'Rights confirmation' },
  rightsAbout: {
    zh: '证明某个文件自某一时刻起已经存在，且未被改动。',
    en: 'Proves that a file has existed, unchanged, since a given moment.',
  },
  attestFiles: { zh: '文件存证', en: 'Attest files' },
  attestDigest: { zh: '摘要存证', en: 'Attest a digest' },
  attest: { zh: '提交存证', en: 'Attest' },
  fileNameByDefault: { zh: '留空则使用文件名。', en: "Left empty, it is the file's name." },
  asOneHelp: {
    zh: '例如同一段聊天的几张截图。按上方的顺序封存，封存前可以调整。',
    en: 'Such as the screenshots of one chat. They are sealed in the order above, which you can change.',
  },
  filing: { zh: '案件、标签与备注', en: 'Cases and notes' },
  digestHelp: {
    zh: '也可以直接粘贴摘要，两种填一种即可。请妥善保管原文件：改动一个字节就无法对应。',
    en: 'You can also paste a digest; either one is enough. Keep the original safe: with one byte changed it no longer matches.',
  },

  edit: { zh: '编辑', en: 'Edit' },
  editAbout: {
    zh: '名称、标签和备注只用于整理，不影响已封存的内容。',
    en: 'The name, labels and remark are for your own filing. What is sealed does not change.',
  },
  labelsHelp: {
    zh: '用于自行分类，可以有多个。输入后按回车即可新建。',
    en: 'Tags for your own sorting. Type a new one and press Enter.',
  },
  onBehalfHelp: {
    zh: '作为您的自述写入证据，封存后不能修改。留空则使用所属案件的客户。',
    en: "Sealed as your own claim, and cannot be changed afterwards. Left empty, it is the case's client.",
  },
  mustVerify: {
    zh: '本平台要求主账户先完成实名认证，才能取证。',
    en: 'This platform preserves evidence only once the main account has verified its name.',
  },
  verifyNow: { zh: '去认证', en: 'Verify it now' },
  sealedAs: { zh: '将以“{name}”的名义封存', en: 'Will be sealed in the name of "{name}"' },
  noBrowser: {
    zh: '服务器上没有浏览器，暂时无法网页取证。运营者需安装 Chromium、Chrome 或 Edge（或设置 YINZHENG_CHROMIUM）后重启。',
    en: 'The server has no browser, so pages cannot be captured. The operator needs to install Chromium, Chrome or Edge (or set YINZHENG_CHROMIUM) and restart.',
  },

  package: { zh: '下载证据包', en: 'Download package' },
  certificate: { zh: '下载证书', en: 'Download certificate' },
  timestamp: { zh: '下载时间戳', en: 'Download timestamp' },
  method: { zh: '取得方式', en: 'Obtained' },
  toBrowser: { zh: '回到远程浏览器', en: 'Go to the browser' },
  monitor: { zh: '监测此网页', en: 'Monitor this page' },
  openRemotely: { zh: '在远程浏览器中打开', en: 'Open in the remote browser' },
  pay: { zh: '付费', en: 'Pay' },
  paid: { zh: '已付费，可以下载', en: 'Paid. The downloads are open' },
  confirm: { zh: '确认取证', en: 'Confirm' },
  confirmed: { zh: '已确认', en: 'Confirmed' },
  requeued: { zh: '已重新排队', en: 'Queued again' },
  captureAgain: { zh: '重新取证', en: 'Capture again' },
  capturingAgain: {
    zh: '已开始新的取证，原有证据保持不变',
    en: 'A new capture has begun. The earlier one stays as it is',
  },
  cancel: { zh: '取消取证', en: 'Cancel the capture' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
  delete: { zh: '删除', en: 'Delete' },
  deleted: { zh: '已删除', en: 'Deleted' },
  deleteQuestion: {
    zh: '{days} 天内可以恢复。之后文件将被永久清除，日志中的记录会保留。',
    en: 'You can restore it for {days} {days, plural, one {day} other {days}}. After that its files are removed for good; its log entry stays.',
  },
  restore: { zh: '恢复', en: 'Restore' },
  restored: { zh: '已恢复', en: 'Restored' },
} satisfies Record<string, Text>;
