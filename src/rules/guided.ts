// A guided phone recording: its codes, and each scene's checklist.
import type { CodePhase, GuidedScene } from '#generated/types';
import type { Text } from './text';

/** Short enough for the smallest QR code, whose large squares outlast heavy compression. */
export const CODE_PATTERN = /^YZ[0-9A-HJKMNP-TV-Z]{16}$/;

/** The page asks for a new code this often, so a code's first frame is close to the time of its issue. */
export const CODE_PERIOD_MS = 1500;
/** The page hides a code this long after asking for it. */
export const CODE_LIFE_MS = 3000;

/** As the page and the certificate print it. */
export const printedCode = (code: string) => code.slice(2).replace(/(.{4})(?=.)/g, '$1-');

export const PHASE_TEXTS: Record<CodePhase, Text> = {
  opening: { zh: '开始码', en: 'Opening code' },
  closing: { zh: '结束码', en: 'Closing code' },
};

export const SCENE_TEXTS: Record<GuidedScene, Text> = {
  wechatChat: { zh: '微信聊天', en: 'WeChat chat' },
  wechatMoments: { zh: '微信朋友圈', en: 'WeChat Moments' },
  wechatOfficial: { zh: '微信公众号', en: 'WeChat official account' },
  shopApp: { zh: '购物 App', en: 'Shop app' },
  shortVideo: { zh: '短视频', en: 'Short video' },
  liveStream: { zh: '直播', en: 'Live stream' },
  other: { zh: '其他 App', en: 'Another app' },
};

/** The keys are stored and sealed, so they must keep their meaning. */
const STEPS = {
  appVersion: {
    zh: '从桌面打开 App，在“设置—关于”中展示名称和版本号',
    en: "Open the app from the home screen, and show its name and version in its settings' About page",
  },
  ownWechat: {
    zh: '展示自己的资料页：头像、昵称和微信号',
    en: 'Show your own profile: picture, name and WeChat ID',
  },
  theirWechat: {
    zh: '展示对方的资料页：头像、昵称、微信号和手机号（如有）',
    en: "Show the other person's profile: picture, name, WeChat ID and any phone number",
  },
  chat: {
    zh: '从最早的相关消息起缓慢滑动，不跳过，露出日期；群聊另展示群名和成员',
    en: 'Scroll slowly from the first relevant message, with dates and without skipping. In a group, show its name and members',
  },
  attachments: {
    zh: '逐一点开相关的图片、文件和转账详情，播放语音和视频',
    en: 'Open each relevant picture, file and transfer, and play each voice message and video',
  },
  moments: {
    zh: '从对方资料页进入朋友圈，展示每条相关内容的全文、图片、时间和评论',
    en: "Go from their profile to their Moments, and show each relevant post's text, pictures, time and comments",
  },
  officialAccount: {
    zh: '展示公众号的资料页：名称、微信号和认证主体',
    en: "Show the official account's profile: name, ID and verified owner",
  },
  article: {
    zh: '从标题、作者和发布时间起，缓慢滑到文末的阅读量和留言',
    en: "Scroll slowly from the article's title, author and date to its views and comments",
  },
  ownAccount: { zh: '展示自己已登录的账号', en: 'Show the account that you are signed in with' },
  shop: { zh: '展示店铺首页和店铺名称', en: "Show the shop's home page and name" },
  licence: {
    zh: '打开店铺的营业执照或经营者信息',
    en: "Open the shop's business licence or its operator's details",
  },
  product: {
    zh: '展示商品的标题、全部主图、价格、规格和详情',
    en: "Show the product's title, every main picture, price, variants and description",
  },
  sales: {
    zh: '展示销量、评价数和相关评价',
    en: 'Show its sales, its number of reviews and those that matter',
  },
  publisher: {
    zh: '展示发布者的主页：昵称、账号 ID、认证信息和粉丝数',
    en: "Show the publisher's profile: name, account ID, verification and followers",
  },
  clip: {
    zh: '完整播放视频，展示标题、发布时间、点赞和评论数',
    en: 'Play the whole video, and show its title, date, likes and number of comments',
  },
  stream: {
    zh: '从主页进入直播间，展示在线人数，连续录下相关内容',
    en: 'Enter the stream from the profile, show its audience, and record what matters without a break',
  },
  goods: {
    zh: '如有带货，打开商品列表、商品页和店铺资质',
    en: "If goods are sold, open their list, their pages and the shop's licence",
  },
  content: {
    zh: '缓慢、完整地展示要取证的内容及其发布时间',
    en: 'Show all of the content slowly, with its date',
  },
  link: {
    zh: '如有“分享—复制链接”，复制并粘贴出来',
    en: 'If it can be shared as a link, copy the link and paste it in view',
  },
} satisfies Record<string, Text>;

const CHECKLISTS: Record<GuidedScene, (keyof typeof STEPS)[]> = {
  wechatChat: ['appVersion', 'ownWechat', 'theirWechat', 'chat', 'attachments'],
  wechatMoments: ['appVersion', 'ownWechat', 'theirWechat', 'moments'],
  wechatOfficial: ['appVersion', 'ownWechat', 'officialAccount', 'article', 'link'],
  shopApp: ['appVersion', 'ownAccount', 'shop', 'licence', 'product', 'sales', 'link'],
  shortVideo: ['appVersion', 'ownAccount', 'publisher', 'clip', 'goods', 'link'],
  liveStream: ['appVersion', 'ownAccount', 'publisher', 'stream', 'goods'],
  other: ['appVersion', 'ownAccount', 'publisher', 'content', 'link'],
};

export const checklistOf = (scene: GuidedScene) => CHECKLISTS[scene].map((key) => ({ key, ...STEPS[key] }));
