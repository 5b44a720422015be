import { siteOf } from '#rules/sites';

export interface PageSigns {
  requestedUrl: string;
  finalUrl: string;
  title: string;
  text: string;
  asksPassword: boolean;
  challengeHeader: boolean;
  /** A dialog that blocks the page. */
  overlay?: { text: string; asksPassword: boolean };
}

/** A page with more text than this has content of its own, even if it has a sign-in box or writes about one. */
const SHORT_PAGE = 1_500;

const CHALLENGE_WORDS =
  /just a moment|checking your browser|verify(ing)? (that )?you are (a )?human|are you a robot|not a robot|robot check|(enter|type) the characters (you see|shown)|press (and|&) hold|slide to (verify|complete)|unusual traffic|complete the (captcha|security check)|人机验证|安全验证|滑动验证|(拖动|按住|滑动).{0,4}滑块|请(依次|按顺序)点击|访问(异常|受限)|完成验证|环境异常|访问过于频繁|验证码拦截/i;
const LOGIN_WORDS =
  /(sign|log) ?in to (continue|view|see|read)|please (sign|log) ?in|请先登录|欢迎登录|(扫码|短信|验证码|密码)登录|登录后.{0,4}(查看|继续|可见|阅读)/i;
const LOGIN_TITLE = /(^|[-|–_] ?)((用户|会员|账号)?登录|(sign|log)[ -]?in)( ?[-|–_]|$)/i;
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
/** A page with less text than this has no content of its own. */
const NEARLY_EMPTY_PAGE = 200;

/** Whether the content is in an app, and the page at most points to it. */
export function opensOnlyInApp(page: { finalUrl: string; text: string; appLink?: string }): boolean {
  if (URL.canParse(page.finalUrl) && siteOf(new URL(page.finalUrl).hostname)?.appOnly) return true;
  const { length } = page.text.replace(/\s/g, '');
  if (length < NEARLY_EMPTY_PAGE && page.appLink) return true;
  if (length < NEARLY_EMPTY_PAGE / 4 && APP_OFFER.test(page.text)) return true;
  return (length < SHORT_PAGE && APP_WORDS.test(page.text)) || APP_WITHHOLDS.test(page.text);
}

const PLACEHOLDER =
  /^\s*((页面|数据|正在|努力|拼命){0,2}(加载|载入)中?|请稍[候后等]|loading|please wait)([\s.…,，!！]|请稍[候后等]|please wait)*$/im;

/** A feed also ends in such a line, so it counts only on a page that has little else. */
export const showsOnlyPlaceholder = (text: string) =>
  text.replace(/\s/g, '').length < NEARLY_EMPTY_PAGE && PLACEHOLDER.test(text);

function wallIn(title: string, { text, asksPassword }: Pick<PageSigns, 'text' | 'asksPassword'>) {
  const words = `${title}\n${text}`;
  const { length } = text.replace(/\s/g, '');
  // A challenge has fewer words than a sign-in page, and Chinese needs half the characters.
  const isVeryShort = length + (text.match(/\p{Script=Han}/gu)?.length ?? 0) < SHORT_PAGE;
  if (isVeryShort && CHALLENGE_WORDS.test(words)) return 'botChallenge';
  const asksToSignIn = asksPassword || LOGIN_WORDS.test(words) || LOGIN_TITLE.test(title);
  return (length < SHORT_PAGE && asksToSignIn) || WITHHELD_WORDS.test(words) ? 'loginWall' : undefined;
}

/** Spots the evident cases in which a site showed a barrier in place of its content, or over it. */
export function detectWall(page: PageSigns): 'botChallenge' | 'loginWall' | undefined {
  const place = (url: string) => url.replace(/[?#].*/, '');
  const wasSentTo = (pattern: RegExp) =>
    pattern.test(place(page.finalUrl)) && !pattern.test(place(page.requestedUrl));
  if (page.challengeHeader || wasSentTo(CHALLENGE_URL)) return 'botChallenge';
  const shown = wallIn(page.title, page) ?? (page.overlay && wallIn('', page.overlay));
  return shown ?? (wasSentTo(LOGIN_URL) ? 'loginWall' : undefined);
}
