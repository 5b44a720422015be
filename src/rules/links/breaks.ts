// A space or Chinese punctuation may end a link, or belong to a title or a file's name in it.
import { FILE_ENDING, FILE_TYPES } from './address';

export interface Decision {
  goesOn: boolean;
  /** The other reading is possible too. */
  isUnclear: boolean;
  /** But far less likely, since what follows reads as a comment. */
  isComment?: boolean;
}

export interface Context {
  /** The link has its cell, line or field to itself, as far as can be told from what stands before it. */
  isAlone: boolean;
  /** On a known platform, whose addresses are made of codes. */
  isPlatform: boolean;
}

const ends = (isUnclear = false): Decision => ({ goesOn: false, isUnclear });
const endsAtComment = (isUnclear = true): Decision => ({ goesOn: false, isUnclear, isComment: true });
const goesOn = (isUnclear = false): Decision => ({ goesOn: true, isUnclear });

export const HAN = /\p{Script=Han}/u;
const OPENERS = '（【《〈「『“‘<([{';
const CLOSERS = '）】》〉」』”’>)]}';
const LOOKAROUND_LENGTH = 200;

/** How people and apps begin a comment on a link. */
const COMMENT =
  /^\s\s|^[^\p{L}\p{N}]*(已|请|该|此|这[是个条篇家款]|未[删下处取]|待[核查确补处取]|疑似|涉嫌|侵权|备注|注：|详?见|复制|点击|长按|快来|麻烦|谢谢|需要|下架|失效|(please|pls|see|have|look|check|this|is|was|removed|deleted|thanks)\b)/iu;
/** Taken into a link, these would be sealed for good. */
const PRIVATE =
  /口令|密码|提取码|访问码|电话|手机号|微信号|联系人|发来|(发|给|提供)的|的截图|[^汇]总[的 ]|passw|\bpwd\b/i;
/** These are also words of titles and searches, so it takes a value after them. */
const CAPTIONED_VALUE = String.raw`((口令|密码|(提取|访问|验证|邀请)码|微信号?|[账帐][号户]|用户名|邮箱|\b[vw]x)[\s:：是为]*[a-z\d][!-~]{2}|(电话|手机号?|身份证号?|\b(qq|tel))[\s:：是为]*\+?\d[\d -]{4})`;
/** A mobile, landline or identity number, or an e-mail address, whose host has been taken off. */
const CONTACT = String.raw`\b(1[3-9]\d([ -]?\d{4}){2}|0\d{2,3}[ -]\d{7,8}|\d{6}(19|20)\d{9}[\dx])\b|\w@$`;
export const PRIVATE_VALUE = new RegExp(`${CAPTIONED_VALUE}|${CONTACT}`, 'i');
const PRIVATE_START = new RegExp(String.raw`^\p{Script=Han}{0,4}(${CAPTIONED_VALUE}|${CONTACT})`, 'iu');
const SENT_BY = String.raw`(发|给|提供|转)(来|过来)?的(链接)?(?!\p{L})`;
/** Comments that no title or search goes on with: who sent the link, a password, or how the case stands. */
const PLAIN_COMMENT = new RegExp(
  String.raw`^\s\s|^[^\p{L}\p{N}]*(\p{Script=Han}{2,4}(${SENT_BY}|发来)|\p{Script=Han}{1,2}(总|经理|律师|老师|先生|女士)[\s:：]*(${CONTACT}|${CAPTIONED_VALUE})|${CAPTIONED_VALUE}|[已未待](下架|删除|失效|投诉|取证|处理|核实)|备注[:：])`,
  'iu',
);
/** Private words that follow a link's own Chinese with no sign between, or a comma in its path. */
const PRIVATE_END = new RegExp(
  String.raw`(?:(?:\p{Script=Han}|^[^?]*[,;|])(?=${CAPTIONED_VALUE}|${CONTACT})|.(?=\p{Script=Han}{2}${SENT_BY}))(?<words>[^/&]+)$`,
  'iu',
);
const OTHER_HOST = /(?:[a-z\d-]{1,63}\.)+(?:com|cn|net|org|example|[a-z]{2}(?=\/))(?![a-z\d])/i;
const FILE_NAME = new RegExp(String.raw`^[^?#]*\.(${FILE_TYPES})(?![a-z\d])`, 'i');
const SEARCH = /[?&#](q|k|s|kw|wd|word|key|query|text|\w*keywords?|search\w*)=[^&]*$/i;
const TITLE_PATH = /\/(wiki|item|tags?|topics?|search)\/[^/?#\d]+$/i;
/** Here letters, digits and Chinese are all one title. */
const ENCYCLOPEDIA = /(\/wiki|\bbaike\.[\w.]+\/item)\/[^/?#]+$/i;
const FILE_FOLDER =
  /\/(files?|uploads?|uploadfiles?|downloads?|docs?|attach\w*|static|assets|文件|附件|下载|资料)\//i;
/** Chinese that runs on from letters or digits to the end. After a number, a measure word is the address's own. */
const RUN_ON =
  /[/=][\w.%=-]*(?:[a-z]|\d(?![年月日号期款届季版集章节周个件元寸度级类]))=*(\p{Script=Han}{2}[^/&?#=]*)$/iu;
/** What lies here is a page, so a file's name after it may well be a comment. */
const PAGE_PATH = /\/(商品|产品|店铺|items?|goods|products?|shops?|wiki|tags?|search)\/[^/]+$/i;

/** The path segment or the parameter's value that a link ends with. */
const lastPartOf = (link: string) => link.split(link.includes('?') ? /[?&=#]/ : /[/#]/).at(-1) ?? '';
const hasPath = (link: string) => /[/?#]/.test(link.replace(/^[a-z]+:\/+/i, ''));
const isCode = (part: string) =>
  /^[!-~]*\d{5}$|^(?=.*\d)(?=.*[a-z])[\w=%-]{8,}$/i.test(part.slice(-LOOKAROUND_LENGTH));

/** Whether an address that has come this far is hardly ever continued by words. */
export function looksFinished(link: string): boolean {
  const part = lastPartOf(link);
  return !hasPath(link) || (!endsInTitle(link) && (FILE_ENDING.test(part) || isCode(part)));
}

/** Whether the link ends in a title or a search, where Chinese follows letters and digits as a matter of course. */
export const endsInTitle = (link: string): boolean =>
  SEARCH.test(link) || ENCYCLOPEDIA.test(link) || /\/search\/[^/?#]+$/i.test(link);

/** The words at a link's end that may be a comment, although no sign parts them from it. */
export function runOnWordsOf(link: string): string | undefined {
  const ending = link.slice(-300);
  const isOwn = endsInTitle(link) || FILE_ENDING.test(ending);
  return (isOwn ? undefined : RUN_ON.exec(ending)?.[1]) ?? PRIVATE_END.exec(ending)?.groups?.words;
}

/** Chinese needs no space, so a password or a phone number may follow a link with nothing between. */
export const beginsPrivately = (text: string): boolean =>
  PRIVATE_START.test(text.slice(0, LOOKAROUND_LENGTH));

function openBracketsIn(link: string): string[] {
  const awaited: string[] = [];
  for (const character of link.slice(-LOOKAROUND_LENGTH)) {
    if (character === awaited.at(-1)) awaited.pop();
    else if (character === '"') awaited.push(character);
    else if (OPENERS.includes(character)) awaited.push(CLOSERS.charAt(OPENERS.indexOf(character)));
  }
  return awaited;
}

interface Break extends Context {
  link: string;
  part: string;
  /** What follows, from the break on. */
  rest: string;
  isSpace: boolean;
  isBracket: boolean;
  isComment: boolean;
  isPrivate: boolean;
}

/** A parameter, a file's ending or a further segment after the break shows that the address goes on. */
function byStructure(place: Break) {
  const { link, part, rest, isAlone, isPlatform, isSpace, isBracket, isComment, isPrivate } = place;
  const isQuery = link.includes('?');
  // An address in Latin letters seldom turns to Chinese at a space or a bracket. A comment on it does.
  const turnsToChinese =
    (isSpace || isBracket) &&
    /^[!-~]+$/.test(part) &&
    HAN.test(rest) &&
    !endsInTitle(link) &&
    !FILE_FOLDER.test(link);
  const mayLeak = isPrivate || turnsToChinese || (isSpace && (isComment || /^[^&?]*=/.test(rest)));
  if ((isQuery ? /^[^&?]*&[\w%.[\]-]+=/ : /^[^?]*\?\w+=/).test(rest)) return goesOn(mayLeak);
  const isFile = FILE_NAME.test(rest);
  if (FILE_ENDING.test(part) && !SEARCH.test(link)) return endsAtComment(isFile && !isSpace);
  if (isPlatform && !HAN.test(part)) return undefined;

  // After letters or digits, a space or a comma is also how a comment begins.
  const mayBeComment = /^[!-~]+$/.test(part) && !isBracket && !/^\p{L}/u.test(rest);
  if (isFile && !mayBeComment)
    return goesOn(
      mayLeak ||
        (isSpace && !FILE_FOLDER.test(link)) ||
        (!isBracket && PAGE_PATH.test(link)) ||
        SEARCH.test(link),
    );
  const isId = /^(?!(19|20)\d\d$)\d+$/.test(part);
  if (isFile && isAlone && !isComment) return goesOn(mayLeak || isId || PAGE_PATH.test(link));
  if (isFile) return isId ? endsAtComment() : ends(true);

  const [, segment, next = ''] = /^([^/]*)\/(.*)/.exec(rest) ?? [];
  if (isQuery || segment === undefined || (/\d$/.test(segment) && /^\d\d?(?!\d)/.test(next)))
    return undefined;
  if (PRIVATE_VALUE.test(segment)) return undefined;
  if (!mayBeComment && (!isComment || /^\w/.test(next)))
    return goesOn(isSpace || mayLeak || (HAN.test(next.charAt(0)) && !isBracket));
  return /^\w/.test(next) && !isComment && !isCode(part) ? goesOn(true) : undefined;
}

/** With only words after the break, it depends on whether the link ended in words too. */
function byWords({ link, part, rest, isAlone, isPlatform, isSpace, isBracket, isComment }: Break): Decision {
  const isPhrase = endsInTitle(link) || TITLE_PATH.test(link);
  const isWorded = isPhrase || HAN.test(part);
  if (isComment) {
    if (!isWorded) return endsAtComment(/^\p{L}/u.test(rest) && !looksFinished(link));
    // A search for "商标 侵权" goes on with a word that would begin a comment elsewhere.
    const isPlain = PLAIN_COMMENT.test(rest) || (COMMENT.test(rest) && !(isPhrase && isAlone));
    return isPlain ? endsAtComment() : ends(true);
  }
  if (!isWorded && isPlatform) return endsAtComment(/^\p{L}/u.test(rest) && !looksFinished(link));
  if (looksFinished(link)) return endsAtComment(!isSpace && !/^[，。；,;]/.test(rest));
  // As an encyclopedia tells two titles apart.
  if (/^[（(]/.test(rest) && (TITLE_PATH.test(link) || part.endsWith('_'))) return goesOn();
  if (!isAlone) return ends(isWorded || (isBracket && !part));
  if (isBracket && !part) return goesOn(!/=$|[^/]\/[^/]+\/$/.test(link));
  if (isBracket || (isWorded && part)) return goesOn(true);

  const isWord = /^[a-z][a-z_-]+$/i.test(part);
  if (!isSpace)
    return part && /^：|^.[!-~]+$/.test(rest) ? goesOn(true) : endsAtComment(/[a-z]$/i.test(part));
  const isSamePhrase = (/^[A-Z]/.test(part) ? /^ [a-z\d][ -~]*$/i : /^ [a-z][ -~]*$/).test(rest);
  if (isWord && isSamePhrase) return goesOn(true);
  // A title has capitals, where the last word of an ordinary address has none.
  const beginsTitle = /^([A-Z]([A-Z]+|[a-z]+)|(19|20)\d\d)$/.test(part) || /(title|name)=[^&]*$/i.test(link);
  return beginsTitle && /^\s\p{L}/u.test(rest) ? ends(true) : endsAtComment(isWord);
}

/** Among other words a space ends a link, but the words after it may go on with a search or a file's name. */
function amongWords(link: string, following: string, { isPlatform }: Context): Decision {
  if (looksFinished(link) || !/\p{L}/u.test(following)) return ends();
  const part = lastPartOf(link);
  const isComment = COMMENT.test(following) || PLAIN_COMMENT.test(following) || PRIVATE.test(following);
  const nextWords = following.trim().split(/\s/, isComment || !FILE_FOLDER.test(link) ? 1 : 4);
  if (FILE_NAME.test(nextWords.join(' '))) return ends(!isPlatform && /\D/.test(part));
  return endsInTitle(link) && !isComment ? ends(true) : endsAtComment(endsInTitle(link) || HAN.test(part));
}

/** Decides whether `link` ends where `following` begins. */
export function decideBreak(link: string, following: string, context: Context): Decision {
  const mark = following.charAt(0);
  const isSpace = /\s/.test(mark);
  if (!hasPath(link) || (isSpace && /[/?&=#]$/.test(link))) return ends();

  const near = following.slice(0, LOOKAROUND_LENGTH);
  const rest = near.slice(0, OTHER_HOST.exec(near)?.index).split(context.isAlone ? /\t/ : /\s/, 1)[0] ?? '';
  const closer = openBracketsIn(link).at(-1);
  if (closer && rest.includes(closer)) return goesOn();
  if (CLOSERS.includes(mark) || (mark === '"' && !/^"[^"]+"/.test(rest))) return ends();

  const part = lastPartOf(link);
  if (isSpace && !context.isAlone) return amongWords(link, near, context);
  if (!/[\p{L}\p{N}/]/u.test(rest)) {
    const mayEndTitle = HAN.test(part) && /^[！？\p{Emoji_Presentation}]+$/u.test(rest);
    return mayEndTitle && context.isAlone ? goesOn() : endsAtComment(mayEndTitle);
  }
  const isBracket = mark === '"' || OPENERS.includes(mark);
  const isPrivate = PRIVATE.test(rest) || PRIVATE_VALUE.test(rest);
  const place = {
    ...context,
    link,
    part,
    rest,
    isSpace,
    isBracket,
    isPrivate,
    isComment: isPrivate || COMMENT.test(rest) || PLAIN_COMMENT.test(rest),
  };
  return byStructure(place) ?? byWords(place);
}

/** Whether a comma, semicolon or bar between the two may be the link's own, as in `?colour=red|blue`. */
export function mayContinue(link: string, next: string): boolean {
  const part = lastPartOf(link);
  if (!part || !/^\S+$/.test(next) || looksFinished(link)) return false;
  if (SEARCH.test(link)) return true;
  if (HAN.test(part) || HAN.test(next)) return HAN.test(part) && HAN.test(next);
  return link.includes('?') || (!/^\d+$/.test(part) && /^[A-Z]/.test(part) === /^[A-Z]/.test(next));
}
