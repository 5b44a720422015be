import { isUnder, siteOf, SITES } from '../sites';
import {
  beginsPrivately,
  endsInTitle,
  HAN,
  decideBreak,
  looksFinished,
  runOnWordsOf,
  type Context,
} from './breaks';

/** Words that may belong to a link or be a comment on it, and which of the two they were taken for. */
export interface Doubt {
  words: string;
  isTaken: boolean;
  /** The link without and with the words, when only the user can choose. Absent if they read as a comment. */
  readings?: { short: string; whole: string };
}

const SHORT_HOSTS = SITES.flatMap(({ shortHosts = [] }) => shortHosts);

const MARK = /[\s"<>,;|(—，。；：！？、“”‘’（）【】《》〈〉「」『』…｜\p{Emoji_Presentation}]/u;
/** Marks, and the first letter after ASCII. Plain commas, bars and brackets are an address's own unless Chinese follows. */
const POSSIBLE_BREAK = /[^!-~]|["<>]|[,;|(](?=[^\0-\x7f])/gu;
/** The code of a platform's post, a number or a token. Elsewhere Chinese may follow such letters. */
const PLATFORM_CODE =
  /(\/(s|video|short-video|note|explore|item)\/[\w-]{8,64}\/?|=[\w.-]*\d[\w.-]*|=[\w-]{16,64}|xsec_\w+=[\w=%-]+|#rd|#wechat_redirect)$/;
/** The next link, unless it is this one's parameter or, as in a web archive, its path. */
const NEXT_LINK = /([^=/?#:*])https?:\/\/|[,;|]www\./i;
const MAX_BREAKS = 100;

/** Turns full-width forms into ASCII. Each character keeps its position. */
export const toHalfWidth = (text: string): string =>
  text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

/** Undoes what a Chinese keyboard does to an address's own signs. Each character keeps its position. */
function fixFullWidthSigns(given: string) {
  // Where even the letters are full-width, so is the link's own punctuation.
  const line = given.replace(/^[ａ-ｚＡ-Ｚ]\S*/, (run) => run.replace(/(?!，[^！-～])[！-～]/g, toHalfWidth));
  const origin = /^(?:[a-z]+:\/+)?[\w.-]*(?:。[a-z\d][\w.-]*)*(?::\d+)?/i.exec(toHalfWidth(line))?.[0] ?? '';
  const tail = line.slice(origin.length).replace(/[?&？＆][\wａ-ｚＡ-Ｚ]+[=＝]/g, toHalfWidth);
  return {
    origin: origin.replaceAll('。', '.'),
    tail: tail.startsWith('／') ? tail.replaceAll('／', '/') : tail,
  };
}

function trimProse(link: string): string {
  let depth = 0;
  let end = link.length;
  for (const { 0: bracket, index } of link.matchAll(/[()[\]]/g)) {
    depth += '(['.includes(bracket) ? 1 : -1;
    if (depth < 0) end = Math.min(end, index);
  }
  while (end > 0 && ".,;:!?'|( ".includes(link.charAt(end - 1))) end--;
  return link.slice(0, end);
}

function findEnd(text: string, context: Context): { end: number; unclearAt?: number; isComment?: boolean } {
  let unclearAt: number | undefined;
  let breaks = 0;
  for (const { 0: character, index } of text.matchAll(POSSIBLE_BREAK)) {
    const link = text.slice(0, index);
    if (!MARK.test(character)) {
      if (/[！-～]/.test(character) || !/[!-~]/.test(text.charAt(index - 1))) continue;
      const isAfterCode = context.isPlatform && PLATFORM_CODE.test(link) && !endsInTitle(link);
      const mayEnd =
        /[a-z\d]$/i.test(link.slice(-1)) && (looksFinished(link) || beginsPrivately(text.slice(index)));
      if (!isAfterCode && !mayEnd) continue;
    }
    if (++breaks > MAX_BREAKS) return { end: index, unclearAt: index };
    const { goesOn, isUnclear, isComment } = decideBreak(link, text.slice(index), context);
    if (isUnclear) unclearAt ??= index;
    if (!goesOn) return { end: index, unclearAt, isComment };
  }
  return { end: text.length, unclearAt };
}

/** The link at the start of a line, or of what is left of one. It is as long as the part that it replaces. */
export function leadingLink(given: string, startsLine: boolean): { link: string; doubt?: Doubt } {
  const { origin, tail } = fixFullWidthSigns(given);
  const next = NEXT_LINK.exec(toHalfWidth(origin + tail));
  const text = (origin + tail).slice(0, next ? next.index + (next[1]?.length ?? 0) : undefined).trimEnd();
  const host = origin.replace(/^[a-z]+:\/+/i, '').toLowerCase();
  const isAlone = startsLine && !next;

  const { end, unclearAt, isComment } = SHORT_HOSTS.some((short) => isUnder(host, short))
    ? { end: /[^!-~]|["<>,;(]/.exec(text)?.index ?? text.length }
    : findEnd(text, { isAlone, isPlatform: siteOf(host) !== undefined });
  const typed = isAlone && end === text.length ? text : trimProse(text.slice(0, end));
  // Beside Chinese, a page's real address has its full-width forms.
  const link = HAN.test(typed) ? typed : typed.replace(/[^（）：，；！？｜]+/g, toHalfWidth);

  const runOn = runOnWordsOf(link);
  const at = Math.min(unclearAt ?? Infinity, runOn ? link.length - runOn.length : Infinity);
  if (at === Infinity) return { link };

  const isTaken = at < link.length;
  const whole = isTaken ? link : text;
  const doubt: Doubt = { words: whole.slice(at).trim(), isTaken };
  if (isTaken || !isComment) doubt.readings = { short: link.slice(0, at), whole };
  return { link, doubt };
}
