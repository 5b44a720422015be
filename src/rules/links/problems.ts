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
  appToken: appOnly({ zh: '分享口令', en: 'a share code' }, ITS_APP),
  appScheme: appOnly({ zh: '应用内链接', en: "an app's own link" }, ITS_APP),
  miniProgram: appOnly({ zh: '小程序链接', en: 'a mini-program' }, WECHAT),
  channels: appOnly({ zh: '视频号内容', en: 'a Channels post' }, WECHAT),
} satisfies Record<string, Text>;

export const DOUBT_TEXTS = {
  taken: {
    zh: '无法确定链接到哪里结束：“{words}”已算作链接的一部分。如果它是备注，请把它移走。',
    en: 'It is unclear where this link ends: "{words}" was taken as part of it. If that is a comment, take it out.',
  },
  leftOut: {
    zh: '无法确定链接到哪里结束：“{words}”未算作链接的一部分。如果它属于链接，请从浏览器地址栏重新复制。',
    en: 'It is unclear where this link ends: "{words}" was not taken as part of it. If it is, copy the link from the browser\'s address bar.',
  },
} satisfies Record<string, Text>;

export type LinkProblem = keyof typeof LINK_PROBLEM_TEXTS;
