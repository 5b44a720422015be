import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { unreadable } from '../errors';

const SAMPLE_BYTES = 256 * 1024;

const decode = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Links are ASCII, which UTF-16 writes with a zero in every other byte. */
function utf16Of(sample: Buffer): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 40) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function legacyEncodingOf(sample: Buffer): string {
  const asUtf8 = decode('utf-8', sample);
  if (count(asUtf8, /[\u0800-\ufffc]/g) > 2 * count(asUtf8, /\ufffd/g)) return 'utf-8';
  if (/連結|鏈接|網址|名稱|備註/.test(decode('big5', sample))) return 'big5';
  // Chinese takes two high bytes in a row, where a Western accent stands alone among letters.
  const raw = sample.toString('latin1');
  const runs = raw.match(/[\x80-\xff]+/g) ?? [];
  const alone = runs.filter(({ length }) => length === 1).length;
  const isWestern = alone * 2 > runs.length && runs.join('').length < runs.length * 2;
  return isWestern ? 'windows-1252' : 'gb18030';
}

function encodingOf(bytes: Buffer): string {
  const utf16 = utf16Of(bytes.subarray(0, SAMPLE_BYTES));
  if (utf16) return utf16;
  if (isUtf8(bytes)) return 'utf-8';
  const firstHigh = bytes.findIndex((byte) => byte > 0x7f);
  return legacyEncodingOf(bytes.subarray(firstHigh, firstHigh + SAMPLE_BYTES));
}

/** The text of a file, with `\n` for every line end. Refuses what is not text. */
export function decodeText(bytes: Buffer): string {
  // Old programs pad a file with zeros, or end it with Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = stripVTControlCharacters(decode(encodingOf(bytes), bytes)).replace(
    /(?<![\0\x1a])[\0\x1a]+$/,
    '',
  );
  const sample = text.slice(0, SAMPLE_BYTES);
  if (count(sample, /(?![\t-\r])\p{Cc}/gu) > Math.max(1, sample.length / 50)) throw unreadable('unsupported');
  return text.replace(/\r{1,2}\n|\r/g, '\n').replaceAll('\ufeff', '');
}
