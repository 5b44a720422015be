// What stands around a value tells a password from an item's number that happens to be the same.

export interface Place {
  start: number;
  end: number;
  /** The word before it: a parameter's name, the path's segment before, or a caption. */
  key: string;
  /** The two words before it, by which the same address is known again in a Referer or a parameter. */
  trail: string;
  /** It is said to be a password. */
  isLabelled: boolean;
  /** It is said to be something else, or is only part of a value. */
  isOther: boolean;
}

export const PASSWORD_NAME = /passw|pwd|密码|口令|^(pass|pin|pw|mima)$/i;
/** Not every word that ends so: in `/login/david/123456`, it is the user's name. */
const ID_NAME =
  /^(\w{0,2}|\w*_|\w*(goods|item|product|order|article|shop|store|user|sku|spu|offer|video))id$|(Id|ID)$/;
const OTHER_NAME =
  /^(\w*(sku|price|colou?r)|no|goods|items?|products?|orders?|articles?|detail|page|size|v|version)$|(号|订单|商品|价格?)$/i;
const PASSWORD_INPUT = /^<input\b[^<>]*(passw|pwd)/i;
const STATIC_FILE = /^\.(s?html?|jpe?g|png|gif|webp|svg|css|js|mp4)\b/i;
const REACH = 200;

const unescaped = (text: string) =>
  text
    .replace(/(?:%(?:25)*[\da-f]{2})+/gi, (code) =>
      Buffer.from(code.replace(/%(?:25)*(?=[\da-f]{2})/gi, ''), 'hex').toString(),
    )
    .replace(/&(amp|quot|nbsp|#\w+);|\\(u[\da-f]{4}|[nrt])/gi, ' ');

/** The tag that the position lies in, if any. */
const tagAround = (before: string, after: string) =>
  (/<[^<>]*$/.exec(before)?.[0] ?? '') + (after.split('>', 1)[0] ?? '');

export function placeAt(text: string, start: number, end: number): Place {
  const raw = text.slice(Math.max(0, start - REACH), start);
  const before = unescaped(raw).replace(/<[^<>]*>/g, ' ');
  const after = text.slice(end, end + REACH);
  const words = before.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const key = words.at(-1) ?? '';
  const isLabelled =
    (PASSWORD_NAME.test(key) && /([=:：是为]|[密码令] )[\s"'“]*$/.test(before)) ||
    (key === 'value' && PASSWORD_INPUT.test(tagAround(raw, after)));
  const isPart = /[a-z\d]$/i.test(before) || /^[a-z\d]/i.test(after);
  const isColour = /[\s:="'(,]#$/.test(before) && /^[\da-f]{3,8}$/i.test(text.slice(start, end));
  return {
    ...{ start, end, key, trail: words.slice(-2).join(' ') },
    isLabelled: isLabelled && !isPart,
    isOther: isPart || isColour || ID_NAME.test(key) || OTHER_NAME.test(key) || STATIC_FILE.test(after),
  };
}

/** A host is never hidden: it was looked up and connected to, and an address without it cannot be archived. */
export const isInHost = (text: string, start: number, end: number): boolean =>
  /^https?:\/\/[\w.:-]*$/.test(text.slice(0, Math.min(start, REACH))) &&
  /^[\w.:-]*(\/|$)/.test(text.slice(start, end + REACH));
