// One page, from the click to a draft on this computer.
import {
  packVisit,
  Passwords,
  recordPage,
  type CaptureStage,
  type PageRequest,
  type SessionStep,
  type WatchedTab,
} from '#capture/in-browser';
import { siteOf } from '#rules/sites';
import type { Text } from '#rules/text';
import { activeTabId, openTab } from './debugger';
import { Problem } from './locale';
import { ask } from './platform';
import { addDraft, type Draft, type Upload } from './store';

/** The page may be gone soon, so a platform that is out of reach delays it no longer than this. */
const CODE_MS = 5_000;

const LET_GO = {
  zh: '标签页已关闭，或浏览器顶部的提示栏被取消，取证因此中止。',
  en: "The tab was closed, or the browser's bar was cancelled, so the capture stopped.",
} satisfies Text;
const NO_PICTURE = {
  zh: '未能截取页面：{reason}',
  en: 'The page could not be drawn: {reason}',
} satisfies Text;

export interface Choices {
  /** Unless given, a known shop's page is `shop`. */
  type?: Draft['type'];
  caseId?: string;
  signal: AbortSignal;
  onStage: (stage: CaptureStage) => void;
}

async function joinStrips(strips: Buffer[], width: number): Promise<Buffer> {
  const pictures = await Promise.all(strips.map((png) => createImageBitmap(new Blob([new Uint8Array(png)]))));
  const canvas = new OffscreenCanvas(
    width,
    pictures.reduce((sum, { height }) => sum + height, 0),
  );
  let top = 0;
  for (const picture of pictures) {
    canvas.getContext('2d')?.drawImage(picture, 0, top);
    top += picture.height;
    picture.close();
  }
  return Buffer.from(await (await canvas.convertToBlob()).arrayBuffer());
}

const codeFor = (id: string) =>
  ask(
    (client) => client.POST('/api/extension/captures/{id}/code', { params: { path: { id } } }),
    CODE_MS,
  ).then(
    ({ code }) => code,
    () => undefined,
  );

/** `session` gives the steps so far, once the page has been recorded. */
export async function capturePage(
  watched: WatchedTab,
  {
    caseId,
    signal,
    onStage,
    ...chosen
  }: Choices & { load?: PageRequest['load']; session?: () => SessionStep[] },
): Promise<{ draft: Draft; upload: Upload }> {
  const id = crypto.randomUUID();
  onStage('preparing');
  const code = await codeFor(id);
  const type = chosen.type ?? (siteOf(new URL(watched.place.url).hostname)?.type === 'shop' ? 'shop' : 'web');
  try {
    const run = await recordPage(watched, { type, load: chosen.load, signal, onStage, joinStrips });
    if (run.tiles.length === 0) throw new Problem(NO_PICTURE, { reason: run.warnings.all[0] ?? '' });
    const { visit, contents } = await packVisit(run, {
      ...{ code, type, session: chosen.session?.() },
      surroundings: {
        userAgent: navigator.userAgent.slice(0, 300),
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        isAutomated: navigator.webdriver,
        extensionVersion: chrome.runtime.getManifest().version,
      },
    });
    const { page, title, finalUrl, finishedAt, warnings } = visit;
    return {
      draft: {
        id,
        state: 'review',
        type,
        page,
        title,
        finalUrl,
        finishedAt,
        caseId,
        isPartial: warnings.length > 0,
      },
      upload: { visit, contents: new Blob(contents as Uint8Array<ArrayBuffer>[]) },
    };
  } catch (error) {
    throw watched.connection.isClosed() && !signal.aborted ? new Problem(LET_GO) : error;
  }
}

/** Captures the tab beside the panel, and lets go of it. Resolves to the draft's id. */
export async function captureActiveTab(choices: Choices, load?: 'again'): Promise<string> {
  const { watched, close } = await openTab(await activeTabId(), new Passwords(), {
    willLoad: load !== undefined,
    signal: choices.signal,
  });
  const { draft, upload } = await capturePage(watched, { ...choices, load }).finally(close);
  await addDraft(draft, upload);
  return draft.id;
}
