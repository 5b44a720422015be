// Says what a page is: its content, or something in the place of it. Captures and monitors both ask here.
import { siteOf } from '#rules/sites';
import type { Outline } from '../in-page/outline';
import type { PageKind } from '../run/request';
import * as WORDS from './words';

export const GONE_STATUSES = [404, 410, 451];
const BY_STATUS: Partial<Record<number, PageKind>> = { 401: 'signIn', 402: 'paywall', 429: 'challenge' };

export interface PageSigns {
  requestedUrl: string;
  finalUrl: string;
  status: number;
  title: string;
  /** All that it shows, in every frame. */
  text: string;
  outline: Outline;
  challengeHeader?: boolean;
  /** A link for an app that it tried to open. */
  appLink?: string;
  /** A dialog that blocks the page. */
  overlay?: { text: string; asksPassword: boolean };
}

// Lengths are in Latin letters, of which a Chinese character counts as two and a half.
const MAX_NOTICE = 160;
const MAX_ADVICE = 600;
/** A page with this much in sentences of its own has content, whatever else it says. */
const PROSE = 100;
const A_FEW_WORDS = 22;
const NEARLY_EMPTY = 200;
const FIRST_SCREENS_PX = 1_200;

const lengthOf = (text: string) => text.trim().length + 1.5 * (text.match(/\p{Script=Han}/gu)?.length ?? 0);
const total = (texts: string[]) => texts.reduce((sum, text) => sum + lengthOf(text), 0);
const isSentence = (text: string) => lengthOf(text) >= A_FEW_WORDS && /[，。！？；]|[,.!?]( |$)/.test(text);
const charactersIn = (text: string) => text.replace(/\s/g, '').length;

/** A feed also ends in such a line, so it counts only on a page that has little else. */
export const showsOnlyPlaceholder = (text: string) =>
  charactersIn(text) < NEARLY_EMPTY && WORDS.PLACEHOLDER.test(text);

/** The wall that a dialog is, if it is one. */
export function wallInDialog({
  text,
  asksPassword,
}: {
  text: string;
  asksPassword: boolean;
}): PageKind | undefined {
  if (lengthOf(text) > 2 * MAX_ADVICE) return undefined;
  if (WORDS.CHALLENGE.test(text)) return 'challenge';
  return withheldIn(text) ?? (asksPassword || WORDS.SIGN_IN.test(text) ? 'signIn' : undefined);
}

/** Such words stand in a line of their own, or end the text that they cut off. In a sentence they are only talked about. */
function withheldIn(text: string): PageKind | undefined {
  const ends = text
    .split('\n')
    .map((line) =>
      lengthOf(line) <= MAX_NOTICE ? line : (/[^。.!！”"]{0,30}$/.exec(line.slice(-30))?.[0] ?? ''),
    )
    .filter((line) => !WORDS.NARRATIVE.test(line));
  return (['paywall', 'signIn', 'appOnly'] as const).find((kind) =>
    ends.some((line) => WORDS.WITHHELD[kind].test(line)),
  );
}

const NOTICES = [
  ['challenge', WORDS.CHALLENGE],
  ['appOnly', WORDS.APP_ONLY],
  ['error', WORDS.ERROR],
  ['gone', WORDS.GONE],
  ['signIn', WORDS.SIGN_IN],
] as const;

/** A notice comes to its point at once, or after an apology. Later in a sentence, it must say "this". */
function isAboutThisPage(text: string): boolean {
  const clauses = text
    .split(/[，,] ?/)
    .filter(
      (clause) => !(lengthOf(clause) < A_FEW_WORDS && (WORDS.EXCUSE.test(clause) || lengthOf(clause) <= 8)),
    );
  const at = clauses.findIndex((clause) => WORDS.GONE.test(clause));
  return at <= 0 || clauses.slice(0, at + 1).some((clause) => WORDS.ABOUT_THIS.test(clause));
}

const noticeIn = (text: string): PageKind | undefined =>
  lengthOf(text) <= MAX_NOTICE && !WORDS.NARRATIVE.test(text)
    ? NOTICES.find(([kind, words]) => words.test(text) && (kind !== 'gone' || isAboutThisPage(text)))?.[0]
    : undefined;

/** A few centred lines, or a heading with a line below it, are how sites set a notice. There a single telling word is enough. */
function hintIn(blocks: Outline['blocks']): PageKind | undefined {
  const lines = blocks.filter(({ isLink, isAside, isCentred }) => !isLink && (isCentred || !isAside));
  const isBrief =
    lines.length <= 4 && !lines.some(({ text }) => WORDS.DATE.test(text) || /[¥￥$£€]/.test(text));
  const hasExcuse = [...lines.slice(0, 2), ...blocks.filter(({ isLink }) => isLink)].some(
    ({ text }) => lengthOf(text) <= MAX_NOTICE && WORDS.EXCUSE.test(text),
  );
  const saysItTwice = WORDS.HINTS.some(
    ([, hint]) => lines.length > 1 && lines.slice(0, 2).every(({ text }) => hint.test(text)),
  );
  const isSetOff = ({ isCentred }: Outline['blocks'][number]) =>
    isCentred === true || (isBrief && (hasExcuse || saysItTwice));
  const words = lines.filter(isSetOff).map(({ text }) => text);
  // The site's name and slogan may stand in a header that is not marked as one.
  const others = lines.filter((line) => !isSetOff(line)).map(({ text }) => text);
  const isNotice = words.length <= 8 && total(words) <= 2 * MAX_NOTICE && total(others) < 2 * A_FEW_WORDS;
  const said = words.filter((text) => !WORDS.NARRATIVE.test(text)).join('\n');
  if (!isNotice || !said) return undefined;
  return (
    WORDS.HINTS.find(([, hint]) => hint.test(said))?.[0] ??
    (isBrief && (hasExcuse || WORDS.DENIAL.test(said)) ? 'error' : undefined)
  );
}

/** What the main part says, if it has no content beside that. */
function classifyMain({ title, outline: { blocks: all, signInForm } }: PageSigns): PageKind | undefined {
  const end = all.findIndex(({ text }) => WORDS.RECOMMENDATIONS.test(text));
  const blocks = all.slice(0, end < 0 ? undefined : end).filter(({ text }) => !WORDS.SMALL_PRINT.test(text));
  if (
    blocks.some(
      ({ text, top, isLink }) =>
        !isLink && top < FIRST_SCREENS_PX && WORDS.DELISTED.test(text) && isAlone(text, all),
    )
  )
    return 'gone';

  if (sellsOneThing(blocks) || isDatedPost(blocks)) return undefined;

  const texts = blocks.filter(({ isLink }) => !isLink).map(({ text }) => text);
  const isAdvice = (text: string) =>
    lengthOf(text) <= MAX_NOTICE && (WORDS.ADVICE.test(text) || noticeIn(text));
  const own = total(texts.filter(isAdvice)) > MAX_ADVICE ? texts : texts.filter((text) => !isAdvice(text));
  const sentences = own.filter(isSentence);
  // A sign-in page may praise the site at some length.
  if (signInForm && noticeIn(texts[0] ?? '') === 'signIn' && total(sentences) < 3 * PROSE) return 'signIn';
  const hinted = hintIn(blocks);
  if (total(sentences) >= PROSE || texts.length > 40) return hinted;

  const asksByTitle = WORDS.SIGN_IN_TITLE.test(title);
  const hasPost = own.some((text) => lengthOf(text) >= A_FEW_WORDS);
  // A deleted post may be quoted below another, so what comes after a sentence is no notice of this page's.
  const firstSentence = texts.findIndex((text) => sentences.includes(text));
  const kinds = [...texts.slice(0, firstSentence < 0 ? undefined : firstSentence + 1), title].flatMap(
    (text) => noticeIn(text) ?? [],
  );
  const notice = kinds.find((kind) => kind !== 'signIn');
  if (notice) return notice;
  if (asksByTitle || signInForm === 'main') return 'signIn';
  const asks = signInForm !== undefined || blocks.some(({ text }) => noticeIn(text) === 'signIn');
  return asks && !(hasPost && (signInForm || kinds.length === 0)) ? 'signIn' : hinted;
}

/** Such a page is a product's, whatever that is called. Buttons that repeat are those of recommendations. */
function sellsOneThing(blocks: Outline['blocks']): boolean {
  const buttons = blocks.map(({ text }) => text).filter((text) => WORDS.BUY.test(text));
  const hasPrice = blocks.some(({ text }) => /[¥￥$£€] ?\d/.test(text));
  return hasPrice && buttons.length > 0 && new Set(buttons).size === buttons.length;
}

/** A date near the top with sentences below it, of which not all are the site's notice in place of the post. */
function isDatedPost(blocks: Outline['blocks']): boolean {
  const texts = blocks.filter(({ isLink }) => !isLink).map(({ text }) => text);
  const at = texts.slice(0, 4).findIndex((text) => lengthOf(text) <= MAX_NOTICE / 2 && WORDS.DATE.test(text));
  return (
    at >= 0 &&
    texts
      .slice(at + 1)
      .some((text) => isSentence(text) && !WORDS.ABOUT_THIS.test(text) && !/^请|^please/i.test(text))
  );
}

/** A list of goods may mark several of them as delisted. */
const isAlone = (text: string, blocks: Outline['blocks']) =>
  blocks.filter((block) => block.text === text).length === 1;

function isOnlyInApp({ finalUrl, text, appLink }: PageSigns): boolean {
  if (URL.canParse(finalUrl) && siteOf(new URL(finalUrl).hostname)?.appOnly) return true;
  if (appLink && charactersIn(text) < NEARLY_EMPTY) return true;
  return charactersIn(text) < NEARLY_EMPTY / 4 && WORDS.APP_OFFER.test(text);
}

export function classifyPage(page: PageSigns): PageKind {
  const { status, overlay } = page;
  const place = (url: string) => url.replace(/[?#].*/, '');
  const wasSentTo = (pattern: RegExp) =>
    pattern.test(place(page.finalUrl)) && !pattern.test(place(page.requestedUrl));
  if (page.challengeHeader || wasSentTo(WORDS.CHALLENGE_URL)) return 'challenge';
  if (GONE_STATUSES.includes(status)) return 'gone';

  const said = classifyMain(page);
  // A site that fails may say "not found" of anything, and that is no evidence of a take-down.
  if (status >= 400)
    return BY_STATUS[status] ?? (said === 'gone' && status >= 500 ? 'error' : (said ?? 'error'));
  const wall =
    (overlay && wallInDialog(overlay)) ??
    withheldIn(page.text) ??
    (WORDS.OFFER.test(page.outline.gate ?? '') ? 'paywall' : undefined);
  const sentOn = wasSentTo(WORDS.SIGN_IN_URL) ? 'signIn' : undefined;
  return (
    (said === 'gone' ? sentOn : undefined) ??
    said ??
    wall ??
    sentOn ??
    (isOnlyInApp(page) ? 'appOnly' : 'content')
  );
}
