// Shows a page from someone else's archive, and writes its copy as a capture does.
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { callInFrame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { snapshotFrames } from '../copy/snapshot';
import { writeCopy } from '../copy/steps';
import { absentImages, loadAbsentImages } from '../in-page/images';
import { drawClip } from '../pictures/draw';
import type { Run, Step } from '../run/run';
import { runSteps } from '../run/run-steps';
import { saveDom, saveText } from '../steps/content';
import { collectResponses } from '../steps/responses';
import type { ArchivedPage, Inspection, RebuiltPage } from './types';

const POLICY =
  "default-src 'none'; style-src * data: 'unsafe-inline'; img-src * data:; font-src * data:; frame-src * data:";
/** A page may ask for one file under any number of addresses. */
const MAX_SERVED_BYTES = 100 * 2 ** 20;
/** Each fits on a sheet of paper, under a few lines of text. */
const VIEWS = { count: 6, height: 1500 };

/** Browsers ask for a secure page's pictures by HTTPS, whatever the page wrote. */
const otherScheme = (url: string) => url.replace(/^http(s?)/, (_, s) => (s ? 'http' : 'https'));

/** Runs in a frame. */
async function awaitPictures() {
  await Promise.allSettled(
    [...document.images].filter(({ loading }) => loading !== 'lazy').map((image) => image.decode()),
  );
  await document.fonts.ready;
}

const show = ({ html, files }: ArchivedPage, missing: Set<string>): Step => ({
  name: 'replay',
  title: { zh: '显示存档中的网页', en: "Show the archive's page" },
  stage: 'loading',
  endsBy: 0.6,
  async perform({ tab, guard, url }) {
    const { page } = tab;
    // Every request is answered below. A browser also connects ahead of its requests, and now cannot.
    guard.close();
    await page.context().setOffline(true);
    let [isOpened, served] = [false, 0];
    await page.route('**/*', (route, request) => {
      const isMain = request.isNavigationRequest() && request.frame() === page.mainFrame();
      // An answer with no content leaves the page in place, even if it would refresh itself.
      if (isMain && isOpened) return route.fulfill({ status: 204 });
      isOpened = true;
      const file = isMain
        ? { mediaType: 'text/html; charset=utf-8', content: html }
        : (files.get(request.url()) ?? files.get(otherScheme(request.url())));
      const isFrame = request.isNavigationRequest();
      // Anything but a page would be a download in a frame, or open a viewer.
      const fits = file && (!isFrame || file.mediaType.startsWith('text/html'));
      if (!fits || (served += file.content.length) > MAX_SERVED_BYTES) {
        if (!request.url().endsWith('/favicon.ico')) missing.add(request.url());
        return route.fulfill({ status: 204 });
      }
      return route.fulfill({
        body: Buffer.from(file.content),
        contentType: file.mediaType,
        headers: { 'Content-Security-Policy': POLICY, 'Access-Control-Allow-Origin': '*' },
      });
    });
    await page.goto(url.href);
    for (const frame of await framesToVisit(tab)) {
      // The page's own script would have loaded these.
      await callInFrame(frame, loadAbsentImages, [absentImages, { value: false }]);
      await callInFrame(frame, awaitPictures);
    }
  },
});

async function viewsOf({ tab }: Run): Promise<Omit<RebuiltPage, 'html'>> {
  const { width } = tab.device.viewport;
  const { cssContentSize } = await tab.session.send('Page.getLayoutMetrics');
  const whole = Math.min(Math.ceil(cssContentSize.height), VIEWS.count * VIEWS.height);
  const png = await drawClip(tab, { x: 0, y: 0, width, height: whole });
  const views = [];
  for (let top = 0; top < whole; top += VIEWS.height) {
    const height = Math.min(VIEWS.height, whole - top);
    const content = await sharp(png).extract({ left: 0, top, width, height }).webp({ effort: 1 }).toBuffer();
    views.push({ content, width, height });
  }
  return { views, isCut: whole < cssContentSize.height };
}

export async function rebuild(run: Run, archived: ArchivedPage): Promise<Inspection> {
  const missing = new Set<string>();
  let drawn: Omit<RebuiltPage, 'html'> = { views: [], isCut: true };
  const draw: Step = {
    name: 'views',
    title: { zh: '绘制页面', en: 'Draw the page' },
    stage: 'recording',
    endsBy: 1,
    when: () => run.copy !== undefined,
    perform: async () => void (drawn = await viewsOf(run)),
  };
  await runSteps(run, [
    show(archived, missing),
    saveDom,
    saveText,
    snapshotFrames,
    collectResponses,
    writeCopy,
    draw,
  ]);
  const { copy, frames, warnings, workspace } = run;
  const [fault] = warnings.all;
  if (!copy && fault) return { problem: fault };
  const facts = frames[0]?.facts;
  const page = {
    state: 'shown',
    title: facts?.title ?? '',
    text: facts?.text ?? '',
    blocks: [],
  } satisfies Partial<Inspection>;
  const isBlank = !copy || (!page.text.trim() && !facts?.hasPicture);
  return {
    ...page,
    failedRequests: missing.size + (copy?.leftOut ?? 0),
    rebuilt: isBlank ? undefined : { html: await readFile(workspace.pathOf(copy.file)), ...drawn },
  };
}
