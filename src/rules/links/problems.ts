import type { Text } from '../text';

const APP_ADVICE: Text = {
  zh: '请在应用中选择“分享 → 复制链接”；若没有网址，请录屏后上传。',
  en: 'In the app, choose Share, then Copy link. If it offers none, record the screen and upload that.',
};

const appOnly = (what: Text, app: Text): Text => ({
  zh: `“{link}”是${what.zh}，只能在${app.zh}中打开。${APP_ADVICE.zh}`,
  en: `"{link}" is ${what.en}, which opens only in ${app.en}. ${APP_ADVICE.en}`,
});

const ITS_APP: Text = { zh: '对应的应用', en: 'an app' };
const WECHAT: Text = { zh: '微信', en: 'the WeChat app' };

export const LINK_PROBLEM_TEXTS = {
  malformed: {
    zh: '“{link}”不是网址。网址形如 https://example.com/page。',
    en: '"{link}" is not a web address. One looks like https://example.com/page.',
  },
  notHttp: {
    zh: '“{link}”无法取证：只支持 http 和 https 网址。',
    en: '"{link}" cannot be captured: only http and https can.',
  },
  hasPassword: {
    zh: '请去掉网址中的用户名和密码，否则它们会被永久写入证据。',
    en: 'Take the user name and password out of the link, or they would be sealed into the evidence for good.',
  },
  several: {
    zh: '“{link}”含有多个网址。请每次只填一个。',
    en: '"{link}" holds more than one link. Give one at a time.',
  },
  unclearEnd: {
    zh: '无法确定链接是“{short}”还是“{whole}”。如果是前者，请删去后面的文字；如果是后者，请在链接前后加上 < 和 >，或从浏览器地址栏重新复制。',
    en: 'It is unclear whether the link is "{short}" or "{whole}". For the first, take out the words after it. For the second, put < and > around it, or copy it from the browser\'s address bar.',
  },
  appToken: appOnly({ zh: '分享口令', en: 'a share code' }, ITS_APP),
  appScheme: appOnly({ zh: '应用内链接', en: "an app's own link" }, ITS_APP),
  miniProgram: appOnly({ zh: '小程序链接', en: 'a mini-program' }, WECHAT),
  channels: appOnly({ zh: '视频号内容', en: 'a Channels post' }, WECHAT),
} satisfies Record<string, Text>;

export const DOUBT_TEXTS = {
  taken: {
    zh: '无法确定链接到哪里结束：“{words}”可能是备注，而链接一经保全便无法更改，因此这一行默认不取证。如果它属于链接，请在预览中勾选这一行，或在链接前后加上 < 和 >；否则请把它移到备注列。',
    en: 'It is unclear where this link ends: "{words}" may be a comment, and a sealed link cannot be changed, so this row is left out by default. If that is part of the link, tick the row in the preview, or put < and > around the link. If not, move it to the remarks.',
  },
  leftOut: {
    zh: '无法确定链接到哪里结束：“{words}”未算作链接的一部分。如果它属于链接，请在链接前后加上 < 和 >。',
    en: 'It is unclear where this link ends: "{words}" was not taken as part of it. If it is, put < and > around the link.',
  },
} satisfies Record<string, Text>;

export type LinkProblem = keyof typeof LINK_PROBLEM_TEXTS;
