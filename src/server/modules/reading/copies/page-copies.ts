// The pages of an archive are shown by the browser, which the reader's thread does not have.
import type { Block, Copy, PageSource } from '#reading';
import { fill, type Text } from '#rules/text';
import { withScratchFolder } from '../../../scratch';
import type { Uses } from '../../../services';

/** No page is begun once one of these is reached. */
const LIMITS = { pages: 10, seconds: 60, bytes: 100 * 2 ** 20 };

const NOTES = {
  rebuilt: {
    zh: '页面副本由平台用文件中的内容重建，不运行脚本，也不联网。由脚本生成或展开的内容可能缺失。',
    en: "The platform rebuilt the page's copy from the file, with no script and no network. What a script would build or reveal may be missing.",
  },
  missing: {
    zh: '页面用到的部分图片、样式或字体不在文件中，或因过大而略去。',
    en: 'Some pictures, styles or fonts that a page uses are not in the file, or were too large.',
  },
  cut: {
    zh: '有网页排印时的图像未到页尾，其文字不受影响。',
    en: 'On paper, the pictures of some pages end before the page does. Their text is not affected.',
  },
  blank: {
    zh: '有网页不运行脚本便是空白，因此没有页面副本。',
    en: 'Some pages are blank without their scripts, and have no page copy.',
  },
  failed: { zh: '有网页未能生成页面副本：{why}', en: 'The copy of a page could not be made: {why}' },
  limit: {
    zh: '只有前 {count} 个网页有页面副本，其余只有文字。',
    en: 'Only the first {count} {count, plural, one {page has} other {pages have}} a page copy. The others have only their text.',
  },
} satisfies Record<string, Text>;

type Services = Uses<'capturer' | 'scratchDir'>;

const show = (services: Services, { url, ...archived }: PageSource, signal: AbortSignal) =>
  withScratchFolder(services, (workDir) =>
    services.capturer.inspect({ url, archived, selector: '', ignoreSelectors: [], workDir, signal }),
  );

/** Puts each web page's copy in the place of its source, and pictures of that copy after it. */
export async function withPageCopies(services: Services, copy: Copy, signal: AbortSignal): Promise<Copy> {
  const [blocks, pictures, notes] = [[] as Block[], [...copy.pictures], new Map<string, Text>()];
  const note = (text: Text) => notes.set(text.en, text);
  const endsAt = performance.now() + LIMITS.seconds * 1000;
  let [count, bytes] = [0, 0];
  for (const block of copy.blocks) {
    if (block.kind !== 'webPage' || !block.source) {
      blocks.push(block);
      continue;
    }
    const { source, ...page } = block;
    const hasRoom = count < LIMITS.pages && bytes < LIMITS.bytes && performance.now() < endsAt;
    const shown = hasRoom ? await show(services, source, signal) : undefined;
    const rebuilt = shown && 'rebuilt' in shown ? shown.rebuilt : undefined;
    if (!shown) note(fill(NOTES.limit, { count }));
    else if ('problem' in shown) note(fill(NOTES.failed, { why: shown.problem }));
    else note(rebuilt ? NOTES.rebuilt : NOTES.blank);
    if (rebuilt && shown && 'failedRequests' in shown && shown.failedRequests > 0) note(NOTES.missing);
    if (rebuilt?.isCut) note(NOTES.cut);
    count += Number(hasRoom);
    bytes += rebuilt?.html.length ?? 0;
    blocks.push({ ...page, html: rebuilt?.html });
    for (const view of rebuilt?.views ?? []) blocks.push({ kind: 'view', picture: pictures.push(view) - 1 });
  }
  return { ...copy, blocks, pictures, notes: [...copy.notes, ...notes.values()] };
}
