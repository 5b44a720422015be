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
  /** It is part of a longer value, or a colour. */
  isPartial: boolean;
  /** It is the `id` parameter of a catalogue page, as in `/goods?id=123456`. */
  isItemId: boolean;
  /** It is named as something else, as in `userId=123456` or `123456.jpg`. A page may still send a password so. */
  looksUnrelated: boolean;
}

export const PASSWORD_NAME = /passw|pwd|密码|口令|^(pass|pin|pw|mima)$/i;
const ITEM_ID = /\/(goods|items?|products?|articles?|detail)(\.\w+)?\?([^?\s]*&)?id=$/i;
const UNRELATED_KEY =
  /(goods|item|product|order|article|shop|store|user|sku|spu|offer|video)_?(id|no)=$|(sku|price|colou?r)=$|(订单号?|商品|编号|货号|价格?)=?$/i;
const PASSWORD_INPUT = /^<input\b[^<>]*(passw|pwd)/i;
const STATIC_FILE = /^\.(jpe?g|png|gif|webp|svg|css|js|mp4)\b/i;
/** Where a path begins: after a host, or at a slash that opens a link or a parameter's value. */
const PATH_START = /\/\/[\w.:-]+(?=\/)|(?<=^|[=\s"'(])(?=\/(?!\/))/;
const CONTEXT_LENGTH = 200;
/** A shorter value often stands between letters by chance, as in a digest. */
const MIN_JOINED_LENGTH = 6;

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
export const areJoined = (pair: string, valueLength: number): boolean =>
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
  const isLabelled =
    (PASSWORD_NAME.test(word) && /([=:：是为]|[密码令] )[\s"'“]*$/.test(before)) ||
    (word === 'value' && PASSWORD_INPUT.test(tagAround(raw, after)));
  const isPart =
    areJoined(before.slice(-1) + value.charAt(0), value.length) ||
    areJoined(value.slice(-1) + after.charAt(0), value.length);
  const isColour = /[\s:="'(,]#$/.test(before) && /^[\da-f]{3,8}$/i.test(value);
  return {
    start,
    end,
    key,
    context: (before.startsWith('/') || paths.length > 0 ? ['/', ...words] : words).slice(-2).join(' '),
    isLabelled: isLabelled && !isPart,
    isPartial: isPart || isColour,
    isItemId: ITEM_ID.test(before),
    looksUnrelated: UNRELATED_KEY.test(key) || STATIC_FILE.test(after),
  };
}

/** A host is never hidden: it was looked up and connected to, and an address without it cannot be archived. */
export const isInHost = (text: string, start: number, end: number): boolean =>
  /^https?:\/\/[\w.:-]*$/.test(text.slice(0, Math.min(start, CONTEXT_LENGTH))) &&
  /^[\w.:-]*(\/|$)/.test(text.slice(start, end + CONTEXT_LENGTH));
