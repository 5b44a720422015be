import { mkdir, rename, stat } from 'node:fs/promises';
import type { Text } from '#rules/text';
import type { LinkedPage, ShopLink } from '../derived/derived';
import type { CaptureRequest, CaptureResult } from '../run/request';
import { bytesLeft, millisecondsLeft, type Run } from '../run/run';
import type { CaptureSettings } from '../shared/settings';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { oneLine } from '../shared/warnings';

/** Captures another page, in a context of its own. */
export type CapturePage = (request: CaptureRequest, settings: CaptureSettings) => Promise<CaptureResult>;

type Options = Pick<CaptureRequest, 'signal' | 'onShopLinks'> & { capture: CapturePage };

const PAGES = {
  shopPage: { prefix: 'shop', page: { zh: '店铺页面', en: "The shop's page" } },
  licence: { prefix: 'licence', page: { zh: '营业执照', en: 'The business licence' } },
};
/** With one of these, what was preserved is not the page that was wanted. */
const BARRIERS = ['loginWall', 'botChallenge', 'blankPage', 'appOnly'];
/** The share of the remaining time that one linked page may use. */
const TIME_SHARE = 0.5;
const MIN_MS = 1_000;

const BY_SCRIPT = {
  zh: '它只能通过页面脚本打开，没有可访问的网址。',
  en: 'Only a script opens it, so it has no address to follow.',
};
const NO_TIME = { zh: '本次取证的时间已用完。', en: "The capture's time ran out." };
const NO_BYTES = { zh: '已达到本次取证的字节上限。', en: "The capture's limit of bytes was reached." };

/** Captures a linked page within what is left of the limits, and takes over its files. */
export async function captureLinked(
  run: Run,
  { kind, ...found }: ShopLink,
  options: Options,
): Promise<LinkedPage> {
  const { prefix, page } = PAGES[kind];
  const link = { ...found, label: oneLine(found.label, 100) };
  const notReached = (reason: Text): LinkedPage => {
    run.warnings.add('linkedNotReached', { page, reason });
    return { state: 'notReached', note: { zh: reason.zh, en: reason.en }, link };
  };
  if (!link.url) return notReached(BY_SCRIPT);
  if (bytesLeft(run) <= 0) return notReached(NO_BYTES);
  const result = await captureInTime(run, link.url, options);
  if (!result) return notReached(NO_TIME);

  const { finalUrl, httpStatus = 0, warnings } = result;
  const facts = {
    finalUrl,
    httpStatus: result.httpStatus,
    warnings,
    files: await moveFiles(run, result, prefix),
  };
  const [first] = warnings;
  const barrier = result.outcome === 'failed' ? first : warnings.find(({ code }) => BARRIERS.includes(code));
  const refusal = { zh: `网站返回了 HTTP ${httpStatus}。`, en: `The site answered HTTP ${httpStatus}.` };
  if (barrier || httpStatus >= 400) return { ...notReached(barrier ?? refusal), ...facts };
  if (first) run.warnings.add('linkedPartial', { page, reason: first });
  return { state: first ? 'partial' : 'preserved', link, ...facts };
}

async function captureInTime(run: Run, url: string, { capture, signal: parent, onShopLinks }: Options) {
  const left = millisecondsLeft(run);
  if (left < MIN_MS) return undefined;
  const workDir = run.workspace.newScratchPath();
  await mkdir(workDir);
  const limits = {
    ...run.settings.limits,
    timeoutMs: Math.round(left * TIME_SHARE),
    maxBytes: bytesLeft(run),
  };
  const { requestedBy, device, signIn } = run.request;
  const work = (signal: AbortSignal) =>
    capture({ url, workDir, requestedBy, device, signIn, signal, onShopLinks }, { ...run.settings, limits });
  // A download, such as a licence in PDF, may outlast the limit that its capture was given.
  return withTimeLimit(left, work, parent).catch((error: unknown) => {
    if (error instanceof TimeLimitError) return undefined;
    throw error;
  });
}

async function moveFiles({ workspace, derived }: Run, { files }: CaptureResult, prefix: string) {
  const moved = [];
  for (const { location, role, ...file } of files) {
    const name = `${prefix}-${file.name}`;
    derived.bytesFetched += (await stat(location)).size;
    await rename(location, workspace.pathOf(name));
    workspace.add({ ...file, name, role: 'linked' });
    moved.push({ name, role });
  }
  return moved;
}
