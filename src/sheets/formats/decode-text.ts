import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { unreadable } from '../errors';

const SAMPLE_BYTES = 256 * 1024;

/** GBK such as 女鞋 is also valid UTF-8, where it reads as a few letters that make no word. */
const LONE_LETTERS =
  /(?<![a-z\d\x80-\u07ff])[\x80-\u07ff]*[\u0180-\u07ff][\x80-\u07ff]*(?![a-z\x80-\u07ff])/i;
const WORD = /[\u0800-\uffff]|[α-ω]{3}|[а-я]{3}|[א-ת]{3}|[\u0620-\u06d5]{3}/;
const RARE_GBK = /(?<![\w\x80-\xff])[\x81-\xfe][@-~](?!\w)/g;

const decode = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Detection libraries go by statistics, and misread a list of links in GBK that has only a few Chinese words. */
function encodingOf(bytes: Buffer): string {
  // Links are ASCII, which UTF-16 writes with a zero in every other byte.
  const head = bytes.toString('latin1', 0, SAMPLE_BYTES);
  const utf16 = /^(?:(\xff\xfe)|\xfe\xff)|(?:[^\0]\0){4}/.exec(head);
  if (utf16) return utf16[1] || (utf16[0].length > 2 && utf16.index % 2 === 0) ? 'utf-16le' : 'utf-16be';

  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const asUtf8 = sample.toString();
  if (isUtf8(bytes)) return WORD.test(asUtf8) || !LONE_LETTERS.test(asUtf8) ? 'utf-8' : 'gb18030';
  if (count(asUtf8, /[\u0800-\ufffc]/g) > 2 * count(asUtf8, /\ufffd/g)) return 'utf-8';
  if (/連結|鏈接|網址|名稱|備註/.test(decode('big5', sample))) return 'big5';
  // Chinese takes two high bytes in a row, where a Western accent stands alone among letters.
  // A rare character has ASCII as its second byte, and is left out of the count.
  const runs =
    sample
      .toString('latin1')
      .replace(RARE_GBK, '')
      .match(/[\x80-\xff]+/g) ?? [];
  const alone = runs.filter(({ length }) => length === 1).length;
  return alone * 2 > runs.length && runs.join('').length < runs.length * 2 ? 'windows-1252' : 'gb18030';
}

/** The text of a file, with `\n` for every line end. Refuses what is not text. */
export function decodeText(bytes: Buffer): string {
  // Old programs pad a file with zeros, or end it with Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const PADDING = /(?<![\0\x1a])[\0\x1a]+$/;
  const text = stripVTControlCharacters(decode(encodingOf(bytes), bytes)).replace(PADDING, '');
  const sample = text.slice(0, SAMPLE_BYTES);
  if (count(sample, /(?![\t-\r])\p{Cc}/gu) > Math.max(1, sample.length / 50)) throw unreadable('unsupported');
  return text.replace(/\r{1,2}\n|\r/g, '\n').replaceAll('\ufeff', '');
}
