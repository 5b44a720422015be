// A space or Chinese punctuation may end a link, or belong to a title or a file's name in it.
import { FILE_ENDING, FILE_TYPES } from './address';

export interface Verdict {
  goesOn: boolean;
  /** The other reading is plausible too, so the user should check. */
  isUnclear: boolean;
}

export interface Setting {
  /** The link has its cell, line or field to itself, as far as can be told from what stands before it. */
  isAlone: boolean;
  /** On a known platform, whose addresses are made of codes. */
  isPlatform: boolean;
}

const ends = (isUnclear = false): Verdict => ({ goesOn: false, isUnclear });
const goesOn = (isUnclear = false): Verdict => ({ goesOn: true, isUnclear });

export const HAN = /\p{Script=Han}/u;
const OPENERS = '（【《〈「『“‘<([{';
const CLOSERS = '）】》〉」』”’>)]}';
const REACH = 200;

/** How people and apps begin a comment on a link. */
const COMMENT =
  /^\s\s|^[^\p{L}\p{N}]*(已|请|该|此|这[是个条篇家款]|未[删下处取]|待[核查确补处取]|疑似|涉嫌|侵权|备注|注：|详?见|复制|点击|长按|快来|麻烦|谢谢|需要|下架|失效|(please|pls|see|have|look|check|this|is|was|removed|deleted|thanks)\b)/iu;
/** Taken into a link, these would be sealed for good. */
const PRIVATE = /口令|密码|提取码|访问码|电话|手机号|微信号|联系人|发来|passw|\bpwd\b/i;
/** These are also words of titles and searches, so it takes a value after them. */
const CAPTIONED_VALUE = String.raw`(口令|密码|(提取|访问|验证|邀请)码|电话|手机号?|微信号?|[账帐][号户]|用户名|邮箱|身份证号?|\b(qq|vx|wx|tel))[\s:：是为]*[a-z\d][!-~]{2}`;
/** A mobile, landline or identity number, or an e-mail address, whose host has been taken off. */
const CONTACT = String.raw`\b(1[3-9]\d([ -]?\d{4}){2}|0\d{2,3}[ -]\d{7,8}|\d{6}(19|20)\d{9}[\dx])\b|\w@$`;
export const PRIVATE_VALUE = new RegExp(`${CAPTIONED_VALUE}|${CONTACT}`, 'i');
const PRIVATE_START = new RegExp(String.raw`^\p{Script=Han}{0,4}(${CAPTIONED_VALUE}|${CONTACT})`, 'iu');
const OTHER_HOST = /(?:[a-z\d-]{1,63}\.)+(?:com|cn|net|org|example|[a-z]{2}(?=\/))(?![a-z\d])/i;
const FILE_NAME = new RegExp(String.raw`^[^?#]*\.(${FILE_TYPES})(?![a-z\d])`, 'i');
const SEARCH = /[?&#](q|k|s|kw|wd|word|key|query|text|\w*keywords?|search\w*)=[^&]*$/i;
const TITLE_PATH = /\/(wiki|item|tags?|topics?|search)\/[^/?#\d]+$/i;

/** The path segment or the parameter's value that a link ends with. */
const lastPartOf = (link: string) => link.split(link.includes('?') ? /[?&=#]/ : /[/#]/).at(-1) ?? '';
const hasPath = (link: string) => /[/?#]/.test(link.replace(/^[a-z]+:\/+/i, ''));
const isCode = (part: string) => /^[!-~]*\d{5}$|^(?=.*\d)(?=.*[a-z])[\w=%-]{8,}$/i.test(part.slice(-REACH));

/** Whether an address that has come this far is hardly ever continued by words. */
export function looksFinished(link: string): boolean {
  const part = lastPartOf(link);
  return !hasPath(link) || (!SEARCH.test(link) && (FILE_ENDING.test(part) || isCode(part)));
}

/** Chinese needs no space, so a password or a phone number may follow a link with nothing between. */
export const beginsPrivately = (text: string): boolean => PRIVATE_START.test(text.slice(0, REACH));

function openBracketsIn(link: string): string[] {
  const awaited: string[] = [];
  for (const character of link.slice(-REACH)) {
    if (character === awaited.at(-1)) awaited.pop();
    else if (character === '"') awaited.push(character);
    else if (OPENERS.includes(character)) awaited.push(CLOSERS.charAt(OPENERS.indexOf(character)));
  }
  return awaited;
}

interface Break extends Setting {
  link: string;
  part: string;
  /** What follows, from the break on. */
  rest: string;
  isSpace: boolean;
  isBracket: boolean;
  isComment: boolean;
}

/** A parameter, a file's ending or a further segment after the break shows that the address goes on. */
function byStructure({ link, part, rest, isAlone, isPlatform, isSpace, isBracket, isComment }: Break) {
  const isQuery = link.includes('?');
  if ((isQuery ? /^[^&?]*&[\w%.[\]-]+=/ : /^[^?]*\?\w+=/).test(rest)) return goesOn(isSpace && isComment);
  const isFile = FILE_NAME.test(rest);
  if (FILE_ENDING.test(part) && !SEARCH.test(link)) return ends(isFile && !isSpace);
  if (isPlatform && !HAN.test(part)) return undefined;

  // After letters or digits, a space or a comma is also how a comment begins.
  const mayBeComment = /^[!-~]+$/.test(part) && !isBracket && !/^\p{L}/u.test(rest);
  if (isFile && !mayBeComment) return goesOn(isComment && isSpace);
  if (isFile) return isAlone && !isComment ? goesOn(/^(?!(19|20)\d\d$)\d+$/.test(part)) : ends(true);

  const [, segment, next = ''] = /^([^/]*)\/(.*)/.exec(rest) ?? [];
  if (isQuery || segment === undefined || (/\d$/.test(segment) && /^\d\d?(?!\d)/.test(next)))
    return undefined;
  if (PRIVATE_VALUE.test(segment)) return undefined;
  if (!mayBeComment && (!isComment || /^\w/.test(next))) return goesOn(isSpace);
  return /^\w/.test(next) && !isComment && !isCode(part) ? goesOn(true) : undefined;
}

/** With only words after the break, it depends on whether the link ended in words too. */
function byWords({ link, part, rest, isAlone, isPlatform, isSpace, isBracket, isComment }: Break): Verdict {
  const isWorded = HAN.test(part) || SEARCH.test(link) || TITLE_PATH.test(link);
  if (isComment) return ends(isWorded ? isAlone || !isSpace : /^\p{L}/u.test(rest) && !looksFinished(link));
  if (!isWorded && isPlatform) return ends();
  if (looksFinished(link)) return ends(!isSpace && !/^[，。；,;]/.test(rest));
  // As an encyclopedia tells two titles apart.
  if (HAN.test(part) && /^[（：]/.test(rest)) return goesOn(rest.startsWith('：'));
  if (!isAlone) return ends(!isSpace && (isWorded || (isBracket && !part)));
  if (isBracket) return goesOn(!isWorded && !/=$|[^/]\/[^/]+\/$/.test(link));
  if (isWorded && part) return goesOn(true);

  const isWord = /^[a-z][a-z_-]+$/i.test(part);
  if (!isSpace) return part && /^：|^.[!-~]+$/.test(rest) ? goesOn(true) : ends(/[a-z]$/i.test(part));
  const isSamePhrase = (/^[A-Z]/.test(part) ? /^ [a-z\d][ -~]*$/i : /^ [a-z][ -~]*$/).test(rest);
  return isWord && isSamePhrase ? goesOn(true) : ends(isWord);
}

/** Decides whether `link` ends where `following` begins. */
export function judgeBreak(link: string, following: string, setting: Setting): Verdict {
  const mark = following.charAt(0);
  const isSpace = /\s/.test(mark);
  if (!hasPath(link) || (isSpace && /[/?&=#]$/.test(link))) return ends();

  const near = following.slice(0, REACH);
  const rest = near.slice(0, OTHER_HOST.exec(near)?.index).split(setting.isAlone ? /\t/ : /\s/, 1)[0] ?? '';
  const closer = openBracketsIn(link).at(-1);
  if (closer && rest.includes(closer)) return goesOn();
  if (CLOSERS.includes(mark) || (mark === '"' && !/^"[^"]+"/.test(rest))) return ends();

  const part = lastPartOf(link);
  if (!/[\p{L}\p{N}/]/u.test(rest)) {
    const mayEndTitle = HAN.test(part) && /^[！？\p{Emoji_Presentation}]+$/u.test(rest);
    return mayEndTitle && setting.isAlone ? goesOn(true) : ends(mayEndTitle);
  }
  const isBracket = mark === '"' || OPENERS.includes(mark);
  const place = {
    ...setting,
    link,
    part,
    rest,
    isSpace,
    isBracket,
    isComment: COMMENT.test(rest) || PRIVATE.test(rest) || PRIVATE_VALUE.test(rest),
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
