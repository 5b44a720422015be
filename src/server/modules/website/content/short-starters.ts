import { PAGES } from '#rules/pages';
import { contents } from '../tables';

export type Starter = Omit<
  typeof contents.$inferInsert,
  'platformId' | 'number' | 'position' | 'isPublished'
> & { starter: string };

/** A platform knows each by its `starter`, so that name must never change. */
export const SHORT_STARTERS: Starter[] = [
  {
    starter: 'banner today',
    kind: 'banner',
    titleZh: '页面明天可能消失，证据今天就能固定',
    titleEn: 'The page may be gone tomorrow. Preserve it today.',
    summaryZh:
      '粘贴链接或上传文件，即可得到带时间戳的证据包和证书。此后改动哪怕一个字节，任何人都能离线查出。',
    summaryEn:
      'Paste a link or upload a file, and get a timestamped evidence package with its certificate. If a single byte changes afterwards, anyone can tell, offline.',
    place: 'home',
  },
  {
    starter: 'banner offline',
    kind: 'banner',
    titleZh: '不必相信我们，自己核验',
    titleEn: 'Do not take our word for it. Check it.',
    summaryZh: '每个证据包都附有核验工具和说明。对方律师、法官或鉴定人无需账户，就能检查它是否被改动。',
    summaryEn:
      'Every package comes with a verifier and instructions. The other side, a judge or an expert needs no account to check that it is unaltered.',
    place: 'home',
    link: PAGES.query,
  },
  {
    starter: 'product page',
    kind: 'product',
    titleZh: '网页取证',
    titleEn: 'Web pages',
    summaryZh: '整页截图、页面源码和网络记录一并封存，可用表格批量导入。',
    summaryEn:
      'A full screenshot, the source and the network record, sealed together. Import a spreadsheet for many.',
    emblem: 'page',
    link: PAGES.newCapture,
  },
  {
    starter: 'product shop',
    kind: 'product',
    titleZh: '电商取证',
    titleEn: 'Shop listings',
    summaryZh: '固定商品页，并读出页面标明的名称、价格和卖家。',
    summaryEn: 'Preserve a listing, with the name, price and seller that it states.',
    emblem: 'shop',
    link: PAGES.newShopCapture,
  },
  {
    starter: 'product video',
    kind: 'product',
    titleZh: '短视频取证',
    titleEn: 'Short videos',
    summaryZh: '保存视频所在的页面，以及能够取得的视频文件。',
    summaryEn: "Keep a video's page and, where it can be fetched, the video itself.",
    emblem: 'video',
    link: PAGES.newVideoCapture,
  },
  {
    starter: 'product file',
    kind: 'product',
    titleZh: '作品确权',
    titleEn: 'Rights confirmation',
    summaryZh: '证明文件在某一时刻已经存在。不便上传时，只存摘要。',
    summaryEn:
      'Show that a file existed at a given moment. If it must not leave you, attest only its digest.',
    emblem: 'file',
    link: PAGES.attestFiles,
  },
  {
    starter: 'product browser',
    kind: 'product',
    titleZh: '过程取证',
    titleEn: 'Browser recordings',
    summaryZh: '在平台的远程浏览器中登录和操作，全程录像。',
    summaryEn: 'Sign in and click through in a remote browser, which records all that it shows.',
    emblem: 'browser',
    link: PAGES.newRemoteBrowser,
  },
  {
    starter: 'product camera',
    kind: 'product',
    titleZh: '现场取证',
    titleEn: 'On-site recordings',
    summaryZh: '用手机或电脑拍照、录像、录音，随录随传。',
    summaryEn: 'Take photos, video and sound with a phone or a computer, sent as you record.',
    emblem: 'camera',
    link: PAGES.photos,
  },
  {
    starter: 'product monitor',
    kind: 'product',
    titleZh: '侵权监测',
    titleEn: 'Monitoring',
    summaryZh: '定期检查页面的变动，查找文章和图片的转载。',
    summaryEn: 'Watch a page for changes, and look for copies of an article or a picture.',
    emblem: 'monitor',
    link: PAGES.monitors,
  },
  {
    starter: 'product notary',
    kind: 'product',
    titleZh: '公证与鉴定',
    titleEn: 'Notarization and appraisal',
    summaryZh: '平台接入公证处或鉴定机构后，可在线申请，由该机构审查并出具文书。',
    summaryEn:
      'Apply online where a notary office or an institute has joined the platform. It reviews the case and issues the document.',
    emblem: 'notary',
    link: PAGES.judicialOrders,
  },
  { starter: 'field copyright', kind: 'field', titleZh: '著作权', titleEn: 'Copyright' },
  { starter: 'field trademark', kind: 'field', titleZh: '商标', titleEn: 'Trade marks' },
  { starter: 'field patent', kind: 'field', titleZh: '专利', titleEn: 'Patents' },
  { starter: 'field competition', kind: 'field', titleZh: '不正当竞争', titleEn: 'Unfair competition' },
  { starter: 'field reputation', kind: 'field', titleZh: '名誉与隐私', titleEn: 'Reputation and privacy' },
  { starter: 'field contract', kind: 'field', titleZh: '合同纠纷', titleEn: 'Contracts' },
  { starter: 'field consumer', kind: 'field', titleZh: '消费维权', titleEn: 'Consumer rights' },
  { starter: 'field labour', kind: 'field', titleZh: '劳动争议', titleEn: 'Employment' },
];
