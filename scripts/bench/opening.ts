// Whether captures of hard pages hold what a reader sees and say what they are, and what looking for controls costs.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { createCapturer, type CaptureRequest, type CaptureResult, type PageKind } from '#capture';
import { readConfig } from '../../src/server';
import { median, report, timesAgainst } from './lib/figures';
import { folder, serveHardPages, serveReaderPages } from './lib/product';

const ROUNDS = 30;
const TARGET_RATIO = 1.05;

interface HardPage {
  path: string;
  kind: PageKind;
  device?: 'phone';
  /** It has content that no capture may open. */
  isShut: boolean;
  words: string[];
  colours: string[];
}

const [site, articles] = await Promise.all([serveReaderPages(), serveHardPages()]);
const readIndex = async () =>
  (await (await fetch(new URL('/index.json', site))).json()) as { pages: HardPage[]; acts: string[] };
const { capture: settings } = readConfig({
  YINZHENG_ALLOW_HOSTS: `${site.host},${articles.host}`,
  PATH: process.env.PATH,
});
const capturer = createCapturer({ ...settings, scratchDir: folder, sampleDir: folder, productVersion: '0' });

async function withCapture<Result>(
  path: string,
  options: Pick<CaptureRequest, 'open' | 'device'>,
  use: (result: CaptureResult) => Result,
) {
  const workDir = mkdtempSync(join(folder, 'work-'));
  const request = { workDir, requestedBy: { id: '', name: '' }, signal: new AbortController().signal };
  const used = await use(await capturer.capture({ ...request, ...options, url: new URL(path, site).href }));
  rmSync(workDir, { recursive: true });
  return used;
}

async function holdsAll({ words, colours }: HardPage, { files }: CaptureResult) {
  const read = (wanted: string) =>
    files.filter(({ role }) => role === wanted).map(({ location }) => readFileSync(location));
  const pixels = await Promise.all(
    read('screenshot').map((png) => sharp(png).removeAlpha().raw().toBuffer()),
  );
  const shows = (colour: string) =>
    pixels.some((tile) => tile.includes(Buffer.from(colour.slice(1).repeat(100), 'hex')));
  return words.every((each) => read('text').join().includes(each)) && colours.every(shows);
}

async function judge(page: HardPage, result: CaptureResult) {
  const claimsContent = result.outcome === 'complete' && result.page === 'content';
  const isWhole = page.kind === 'content' && !page.isShut && (await holdsAll(page, result));
  if (isWhole) return claimsContent ? 'whole' : 'falsely partial';
  if (claimsContent) return 'falsely complete';
  return result.page === page.kind ? 'flagged' : 'flagged as another kind';
}

const { pages } = await readIndex();
const verdicts: string[] = [];
for (const page of pages) {
  const verdict = await withCapture(page.path, { device: page.device }, (result) => judge(page, result));
  if (verdict !== 'whole' && verdict !== 'flagged') console.error(`${page.path}: ${verdict}`);
  verdicts.push(verdict);
}
const count = (wanted: string) => verdicts.filter((verdict) => verdict.startsWith(wanted)).length;
const { acts } = await readIndex();
console.log(`Of ${pages.length} hard pages: ${count('whole')} whole, ${count('flagged')} flagged`);
report('Falsely complete', String(count('falsely complete')), 'none', count('falsely complete') === 0);
report('Falsely partial', String(count('falsely partial')), 'at most one', count('falsely partial') <= 1);
report('Requests that act on the site', String(acts.length), 'none', acts.length === 0);

const durationOf = ({ startedAt, finishedAt }: CaptureResult) => finishedAt.getTime() - startedAt.getTime();
for (const [name, url] of [
  ['An article with photographs', new URL('/article', articles).href],
  ['A page of five lines', '/article'],
] as const) {
  const [opened, untouched]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    opened.push(await withCapture(url, { open: true }, durationOf));
    untouched.push(await withCapture(url, { open: false }, durationOf));
  }
  report(
    `${name}, against opening turned off`,
    timesAgainst(median(opened), median(untouched), 'ms'),
    `${TARGET_RATIO} or less`,
    median(opened) / median(untouched) <= TARGET_RATIO,
  );
}
await capturer.close();
