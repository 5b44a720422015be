import type { Text } from '#rules/text';
import type { LinkedPage, ShopFindings, ShopLink } from '../derived/derived';
import type { View } from '../derived/page-text';
import { bytesLeft, type Run } from '../run/run';
import { adoptFiles, captureInTime, type CapturePage } from '../run/sub-capture';
import { oneLine } from '../shared/warnings';

interface Options {
  capture: CapturePage;
  signal: AbortSignal;
  /** Receives the page's own links. */
  onLinks?: (links: ShopLink[]) => void;
}

const PAGES = {
  shopPage: { prefix: 'shop', page: { zh: '店铺页面', en: "The shop's page" } },
  licence: { prefix: 'licence', page: { zh: '营业执照', en: 'The business licence' } },
};
/** With one of these, what was preserved is not the page that was wanted. */
const BARRIERS = ['loginWall', 'botChallenge', 'blankPage', 'appOnly', 'paywall', 'errorPage'];

const BY_SCRIPT = {
  zh: '它只能通过页面脚本打开，没有可访问的网址。',
  en: 'Only a script opens it, so it has no address to follow.',
};
const GONE = { zh: '网站提示该页面已不存在。', en: 'The site says that it is gone.' };
const NO_TIME = { zh: '本次取证的时间已用完。', en: "The capture's time ran out." };
const NO_BYTES = { zh: '已达到本次取证的字节上限。', en: "The capture's limit of bytes was reached." };

/** Captures a linked page within what is left of the limits, and takes over its files. */
export async function captureLinked(
  run: Run,
  { kind, ...found }: ShopLink,
  { capture, signal, onLinks }: Options,
): Promise<LinkedPage> {
  const { prefix, page } = PAGES[kind];
  const link = { ...found, label: oneLine(found.label, 100) };
  const notReached = (reason: Text): LinkedPage => {
    run.warnings.add('linkedNotReached', { page, reason });
    return { state: 'notReached', note: { zh: reason.zh, en: reason.en }, link };
  };
  if (!link.url) return notReached(BY_SCRIPT);
  if (bytesLeft(run) <= 0) return notReached(NO_BYTES);
  // A shop's front page is wanted for who runs it, and not for all its goods.
  const open = kind === 'licence' && run.request.open !== false;
  let views: View[] = [];
  const onShopPage = (findings: ShopFindings) => {
    views = findings.views;
    onLinks?.(findings.links);
  };
  const result = await captureInTime(run, link.url, capture, { signal, open, onShopPage });
  if (!result) return notReached(NO_TIME);

  const { finalUrl, httpStatus = 0, warnings } = result;
  const facts = {
    finalUrl,
    httpStatus: result.httpStatus,
    warnings,
    files: await adoptFiles(run, result.files, prefix),
  };
  const [first] = warnings;
  const barrier = result.outcome === 'failed' ? first : warnings.find(({ code }) => BARRIERS.includes(code));
  const refusal = { zh: `网站返回了 HTTP ${httpStatus}。`, en: `The site answered HTTP ${httpStatus}.` };
  if (barrier || httpStatus >= 400) return { ...notReached(barrier ?? refusal), ...facts };
  if (result.page === 'gone') return { ...notReached(GONE), ...facts };
  // A licence in a footer may be that of the site, and not of the seller.
  for (const { text, tiles } of link.inFooter ? [] : views) {
    const adopted = tiles.map((tile) => ({ ...tile, file: `${prefix}-${tile.file}` }));
    run.derived.shop?.views.push({ text, tiles: adopted, kind });
  }
  if (first) run.warnings.add('linkedPartial', { page, reason: first });
  return { state: first ? 'partial' : 'preserved', link, ...facts };
}
