import { siteOf } from '#rules/sites';

export interface PageSigns {
  requestedUrl: string;
  finalUrl: string;
  title: string;
  text: string;
  asksPassword: boolean;
  challengeHeader: boolean;
}

/** A page with more text than this has content of its own, even if it has a sign-in box or writes about one. */
const SHORT_PAGE = 1_500;

const CHALLENGE_WORDS =
  /just a moment|checking your browser|verify(ing)? (that )?you are (a )?human|are you a robot|not a robot|unusual traffic|complete the (captcha|security check)|人机验证|安全验证|滑动验证|拖动.{0,4}滑块|完成验证|环境异常|访问过于频繁|验证码拦截/i;
const LOGIN_WORDS =
  /(sign|log) ?in to (continue|view|see|read)|please (sign|log) ?in|请先登录|扫码登录|登录后.{0,4}(查看|继续|可见|阅读)/i;
/** Words that say that content is withheld, however long the rest is. */
const WITHHELD_WORDS =
  /登录后.{0,4}(查看|阅读)(全文|全部|完整)|(sign|log) ?in to (continue reading|read the (full|rest))/i;
const CHALLENGE_URL = /[/._-](captcha|punish|challenge)([/._-]|$)/i;
const LOGIN_URL = /[/._-](log-?in|sign[-_]?in|passport|sso|authwall)([/._-]|$)/i;

/** A mere offer to open the app, which most mobile pages make, is not among these. */
const APP_WORDS =
  /请(在|使用|用|前往|下载|打开).{0,8}(微信|app|客户端|小程序).{0,6}(打开|查看|观看|访问)|仅(支持|限).{0,8}(微信|app|客户端)|(only available|available only) (in|on) (the|our) .{0,20}app|(open|view) (this .{0,12})?in (the|our) .{0,20}app to|(open|download|get) (the|our) .{0,20}app to (continue|view|see|read|watch)/i;
const APP_WITHHOLDS = /(打开|下载).{0,6}app.{0,4}(查看|阅读|观看)(全文|完整)/i;
const APP_OFFER = /(打开|下载).{0,6}app|app.{0,2}打开|open (it )?in (the )?app/i;
/** A page with less text than this is no more than a signpost. */
const SIGNPOST = 200;

/** Whether the content is in an app, and the page at most points to it. */
export function opensOnlyInApp(page: { finalUrl: string; text: string; appLink?: string }): boolean {
  if (URL.canParse(page.finalUrl) && siteOf(new URL(page.finalUrl).hostname)?.appOnly) return true;
  const { length } = page.text.replace(/\s/g, '');
  if (length < SIGNPOST && page.appLink) return true;
  if (length < SIGNPOST / 4 && APP_OFFER.test(page.text)) return true;
  return (length < SHORT_PAGE && APP_WORDS.test(page.text)) || APP_WITHHOLDS.test(page.text);
}

/** Spots the evident cases in which a site showed a barrier in place of its content. */
export function detectWall(page: PageSigns): 'botChallenge' | 'loginWall' | undefined {
  const words = `${page.title}\n${page.text}`;
  const isShort = page.text.replace(/\s/g, '').length < SHORT_PAGE;
  const place = (url: string) => url.replace(/[?#].*/, '');
  const wasSentTo = (pattern: RegExp) =>
    pattern.test(place(page.finalUrl)) && !pattern.test(place(page.requestedUrl));

  if (page.challengeHeader || wasSentTo(CHALLENGE_URL) || (isShort && CHALLENGE_WORDS.test(words))) {
    return 'botChallenge';
  }
  const asksToSignIn = isShort && (page.asksPassword || LOGIN_WORDS.test(words));
  return asksToSignIn || wasSentTo(LOGIN_URL) || WITHHELD_WORDS.test(words) ? 'loginWall' : undefined;
}
