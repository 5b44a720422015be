import { isUnder, siteOf, SITES } from '../sites';
import { FILE_ENDING } from './address';

const SHORT_HOSTS = SITES.flatMap(({ shortHosts = [] }) => shortHosts);
const HAN = /\p{Script=Han}/u;

/** Where any link ends. Full-width brackets after Chinese belong to a title, as in an encyclopedia's links. */
const END =
  /[，。；！、“”‘’【】《》〈〉「」『』…｜]|(?<!\p{Script=Han})[（：]|？(?![\wａ-ｚＡ-Ｚ]+[=＝])|\p{Emoji_Presentation}/u;
/** Chinese straight after a host, a page's ending or an id is a comment, and no part of the link. */
const COMMENT =
  /(?<=^(?:https?:\/\/)?[\w.-]+\.[a-z]{2,}|\.s?html?|id=\d{5,}|[=/]\d{7,}|xsec_\w+=[\w=%-]+)[^\0-\x7f]/i;
/** The same after the code of a platform's post, or a long token. Elsewhere Chinese may follow such letters. */
const SITE_COMMENT =
  /(?<=\/(?:s|video|short-video|note|explore|item)\/[\w-]{8,64}\/?|=[\w-]{16,64}|#rd|#wechat_redirect)[^\0-\x7f]/;
/** Punctuation ends nothing in a parameter, or a title in the path, when the link plainly goes on after it. */
const ENCLOSED =
  /(?<=[?&]\w{1,40}=)[^&=/:：]{1,200}(?=&\w+=)|(?<=\/)《[^《》/]{1,100}》[^/，。:：]{0,100}(?=\/)/g;
/** The next link, unless it is this one's parameter or, as in a web archive, its path. */
const NEXT_LINK = /(?<=[^=/?#:*])https?:\/\/|[,;|]www\./i;

/** Turns full-width forms into ASCII. Each character keeps its position. */
export const narrow = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

const before = (text: string, pattern: RegExp) => text.slice(0, pattern.exec(text)?.index);

function beforeStrayBracket(link: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of link.matchAll(/[()[\]（）]/g)) {
    depth += '([（'.includes(bracket) ? 1 : -1;
    if (depth < 0) return link.slice(0, index);
  }
  return link;
}

/** The link at the start of a run of characters that has no space. It is as long as the part that it replaces. */
export function leadingLink(given: string, isAlone: boolean): string {
  // Where even the letters are full-width, so is the link's own punctuation.
  const run = /^[ａ-ｚＡ-Ｚ]/.test(given) ? given.replace(/(?!，[^！-～])[！-～]/g, narrow) : given;
  // A Chinese keyboard types 。 for the dots of a host, and ： after the scheme.
  const origin = /^(?:[a-z]+:\/+)?[\w.-]*(?:。[a-z\d][\w.-]*)*(?::\d+)?/i.exec(narrow(run))?.[0] ?? '';
  const whole = origin.replaceAll('。', '.') + run.slice(origin.length);
  const typed = whole.slice(0, END.exec(whole.replace(ENCLOSED, ({ length }) => '_'.repeat(length)))?.index);
  // Punctuation stays as it is beside Chinese, where a page's real address has it full-width.
  let link = HAN.test(typed) ? typed.replace(/[^（）：，；！]+/g, narrow) : narrow(typed);
  link = before(before(link, NEXT_LINK), COMMENT);

  const host = origin.replace(/^[a-z]+:\/+/i, '').toLowerCase();
  if (siteOf(host)) link = before(link, SITE_COMMENT);
  if (SHORT_HOSTS.some((short) => isUnder(host, short))) link = before(link, /[^!-~]|[,;(]/);
  if (isAlone && link.length === run.length) return link;
  return beforeStrayBracket(link).replace(/(?<![.,;:!?'|(：])[.,;:!?'|(：]+$/, '');
}

/** A link to a file whose name has spaces, which would otherwise end at the first one. */
export function isFileWithSpaces(text: string): boolean {
  const [, head, rest] = /^(https?:\/\/[^\s/]+\/[^\s?#]*[^\s?#/]) ([^\t\r\n:，。]+)$/i.exec(text) ?? [];
  return head !== undefined && rest !== undefined && !FILE_ENDING.test(head) && FILE_ENDING.test(rest);
}
