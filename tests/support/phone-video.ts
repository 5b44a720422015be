// Screen recordings as a phone makes them, drawn with ffmpeg.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import QRCode from 'qrcode';
import sharp from 'sharp';
import { scratchFolder } from './scratch';

const SCREEN = { width: 540, height: 1170 };
const H264 = '-c:v libx264 -preset ultrafast -pix_fmt yuv420p';

async function ffmpeg(folder, args, name) {
  await promisify(execFile)('ffmpeg', ['-v', 'error', ...args.split(' '), name], { cwd: folder });
  return readFileSync(join(folder, name));
}

async function screenOf(code) {
  const screen = sharp({ create: { ...SCREEN, channels: 3, background: code ? '#888' : '#7a9' } });
  const layers = code ? [{ input: await QRCode.toBuffer(code, { width: 440, margin: 2 }) }] : [];
  return screen.composite(layers).removeAlpha().png().toBuffer();
}

/** Each screen shows from its second `at` until the next. It has a `code`, or a `picture`, or is the app. The last is the end. */
export async function film(screens, args = `-vf fps=15 -g 30 ${H264}`, name = 'screen.mp4') {
  const folder = scratchFolder();
  const lines = [];
  for (const [position, { at, code, picture }] of screens.entries()) {
    writeFileSync(join(folder, `${position}.png`), picture ?? (await screenOf(code)));
    lines.push(`file ${position}.png`, `duration ${(screens[position + 1]?.at ?? at + 0.1) - at}`);
  }
  writeFileSync(join(folder, 'list'), lines.join('\n'));
  return ffmpeg(folder, `-f concat -i list ${args}`, name);
}

export function convert(video, args, name = 'converted.mp4') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'source'), video);
  return ffmpeg(folder, `-i source ${args}`, name);
}

/** An editor's cut: the seconds from `from` to `to` are gone. */
export const cut = (video, from, to) =>
  convert(video, `-vf select='not(between(t,${from},${to}))',setpts=N/15/TB -g 30 ${H264}`);
