// Describes the text around a match, which helps to tell a password from an item's number that is the same.

export interface Place {
  start: number;
  end: number;
  /** The word before it. A field's name, as opposed to a path segment or a caption, ends in `=`. */
  key: string;
  /** The two words before it, by which the same address is recognised in a Referer, a link or a parameter. */
  context: string;
  /** It is called a password, as in `pwd=123456`. */
  isLabelled: boolean;
  /** It lies inside a longer value, or is a colour. */
  isPartial: boolean;
  /** It begins or ends a longer value, as in `zhaoqwerty`. Its key and context then end in `+`. */
  isJoined: boolean;
  /** The address's path speaks of signing in. */
  isInSignIn: boolean;
  /** It is the `id` parameter of a catalogue page, as in `/goods?id=123456`. */
  isItemId: boolean;
  /** It is named as something else, as in `userId=123456`, `123456.jpg` or `1234567`. A page may still send a password so. */
  looksUnrelated: boolean;
}

export const PASSWORD_NAME = /passw|pwd|密码|口令|^(pass|pin|pw|mima)$/i;
const ITEM_ID = /\/(goods|items?|products?|articles?|detail)(\.\w+)?\?([^?\s]*&)?id=$/i;
const UNRELATED_KEY =
  /(goods|item|product|order|article|shop|store|user|sku|spu|offer|video)_?(id|no)=$|(sku|price|colou?r)=$|(订单号?|商品|编号|货号|价格?)=?$/i;
const SIGN_IN_PATH = /(log|sign)[-_]?[io]n|auth|session|passport|passw|pwd/i;
const PASSWORD_INPUT = /^<input\b[^<>]*(passw|pwd)/i;
const STATIC_FILE = /^\.(jpe?g|png|gif|webp|svg|css|js|mp4)\b/i;
/** Where a path begins: after a host, or at a slash that opens a link or a parameter's value. */
const PATH_START = /\/\/[\w.:-]+(?=\/)|(?<=^|[=\s"'(])(?=\/(?!\/))/;
const CONTEXT_LENGTH = 200;
/** A shorter value is often part of another by chance, as of a digest or a time. */
export const MIN_JOINED_LENGTH = 6;

const unescaped = (text: string) =>
  text
    .replace(/(?:%(?:25)*[\da-f]{2})+/gi, (code) =>
      Buffer.from(code.replace(/%(?:25)*(?=[\da-f]{2})/gi, ''), 'hex').toString(),
    )
    .replace(/\\(?=\/)|(?<=&)amp;/g, '')
    .replace(/&(quot|nbsp|#\w+);|\\(u[\da-f]{4}|[nrt])/gi, ' ');

/** The tag that the position lies in, if any. */
const tagAround = (before: string, after: string) =>
  (/<[^<>]*$/.exec(before)?.[0] ?? '') + (after.split('>', 1)[0] ?? '');

/** Whether two neighbouring characters belong to one value. `ann123456` is two values, and `9123456` is one. */
const areJoined = (pair: string, valueLength: number): boolean =>
  (valueLength < MIN_JOINED_LENGTH ? /[a-z\d]{2}/i : /[a-z]{2}|\d{2}/i).test(pair);

export function placeAt(text: string, start: number, end: number): Place {
  const value = text.slice(start, end);
  const raw = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const before = unescaped(raw).replace(/<[^<>]*>/g, ' ');
  const after = text.slice(end, end + CONTEXT_LENGTH);
  const [outside = '', ...paths] = before.split(PATH_START);
  const words = (paths.at(-1) ?? outside).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const word = words.at(-1) ?? '';
  const key = /[=:：][\s"'“\\]*$/.test(before) ? `${word}=` : word;
  const context = (paths.length > 0 || before.startsWith('/') ? ['/', ...words] : words).slice(-2).join(' ');
  const isLabelled =
    (PASSWORD_NAME.test(word) && /([=:：是为]|[密码令] )[\s"'“]*$/.test(before)) ||
    (word === 'value' && PASSWORD_INPUT.test(tagAround(raw, after)));
  const joins = [before.slice(-1) + value.charAt(0), value.slice(-1) + after.charAt(0)].filter((pair) =>
    areJoined(pair, value.length),
  ).length;
  const isJoined = joins === 1 && value.length >= MIN_JOINED_LENGTH;
  const suffix = joins > 0 ? '+' : '';
  const isColour = /[\s:="'(,]#$/.test(before) && /^[\da-f]{3,8}$/i.test(value);
  return {
    start,
    end,
    key: key + suffix,
    context: context + suffix,
    isLabelled: isLabelled && joins === 0,
    isPartial: (joins > 0 && !isJoined) || isColour,
    isJoined,
    isInSignIn: SIGN_IN_PATH.test(paths.at(-1) ?? ''),
    isItemId: ITEM_ID.test(before),
    looksUnrelated: isJoined || UNRELATED_KEY.test(key) || STATIC_FILE.test(after),
  };
}

/** A host is never hidden: it was looked up and connected to, and an address without it cannot be archived. */
export const isInHost = (text: string, start: number, end: number): boolean =>
  /^https?:\/\/[\w.:-]*$/.test(text.slice(0, Math.min(start, CONTEXT_LENGTH))) &&
  /^[\w.:-]*(\/|$)/.test(text.slice(start, end + CONTEXT_LENGTH));
