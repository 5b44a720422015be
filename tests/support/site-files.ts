import { createRequire } from 'node:module';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { create as createFont } from 'fontkit';
import { BLOCK } from './site-markers';

export const rgb = (color) => [1, 3, 5].map((i) => parseInt(color.slice(i, i + 2), 16));
export const range = (n, fn) => Array.from({ length: n }, (_, i) => fn(i));

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export function png(width, height, pixel) {
  const stride = 1 + width * 3;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows.set(pixel(x, y), y * stride + 1 + x * 3);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([
    signature,
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A grainy gradient as heavy as a web photo, too unsaturated to match any marker colour. */
export function photo(seed) {
  return png(640, 360, (x, y) => {
    let hash = Math.imul((x >> 1) + (y >> 1) * 320 + seed * 57_600, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    const grey = 110 + 50 * Math.sin(x / 90 + seed) * Math.cos(y / 70 + seed * 2) + (hash >>> 28);
    return [grey + (seed % 3) * 8, grey + 8, grey + (seed % 4) * 6];
  });
}

export function pdf({ text, color }) {
  const fill = rgb(color)
    .map((c) => (c / 255).toFixed(4))
    .join(' ');
  const content = `BT /F1 18 Tf 72 760 Td (${text}) Tj ET ${fill} rg 72 680 ${BLOCK.width} ${BLOCK.height} re f`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let body = '%PDF-1.4\n';
  let xref = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    xref += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  return `${body}${xref}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}

/** Six seconds of WebM with a marker block over a test pattern, or null without ffmpeg. */
export function clip({ text, color }) {
  const dir = mkdtempSync(join(tmpdir(), 'fixture-'));
  const file = join(dir, 'clip.webm');
  const source = `testsrc2=s=640x360:r=15:d=6,drawbox=220:150:${BLOCK.width}:${BLOCK.height}:0x${color.slice(1)}:fill`;
  const { status } = spawnSync(
    'ffmpeg',
    [
      '-f',
      'lavfi',
      '-i',
      source,
      '-c:v',
      'libvpx',
      '-b:v',
      '2M',
      '-cpu-used',
      '8',
      '-threads',
      '1',
      '-colorspace',
      'smpte170m',
      '-metadata',
      `title=${text}`,
      '-bitexact',
      file,
    ],
    { stdio: 'ignore' },
  );
  const bytes = status === 0 ? readFileSync(file) : null;
  rmSync(dir, { recursive: true });
  return bytes;
}

/** Encodes GBK by inverting the built-in decoder. */
export function gbk(text) {
  const decoder = new TextDecoder('gbk');
  const codes = new Map();
  for (let lead = 0xa1; lead <= 0xf7; lead++) {
    for (let trail = 0xa1; trail <= 0xfe; trail++)
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from([...text].flatMap((char) => codes.get(char) ?? char.charCodeAt(0)));
}

export const LATIN_FONT = readFileSync(
  createRequire(import.meta.url).resolve('@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf'),
);

/** That font, but each key of `shownAs` is drawn as the character that is its value. */
export function substituteFont(shownAs) {
  const font = createFont(LATIN_FONT);
  const groups = Object.entries(shownAs)
    .map(([from, to]) => [from.codePointAt(0), font.glyphForCodePoint(to.codePointAt(0)).id])
    .sort(([a], [b]) => a - b)
    .flatMap(([code, glyph]) => [code, code, glyph]);
  // A character map with one subtable, in format 12.
  const words = [1, 0x3000a, 12, 12 << 16, 16 + 4 * groups.length, 0, groups.length / 3, ...groups];
  const map = Buffer.from(Uint32Array.from(words).buffer).swap32();
  const start = Math.ceil(LATIN_FONT.length / 4) * 4;
  const file = Buffer.concat([Buffer.concat([LATIN_FONT], start), map]);
  file.writeUInt32BE(start, file.indexOf('cmap') + 8);
  file.writeUInt32BE(map.length, file.indexOf('cmap') + 12);
  return file;
}
