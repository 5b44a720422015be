import type { Outline } from '../in-page/outline';
import type { FrameFacts } from '../in-page/read-frame';
import { header } from '../network/exchange';
import type { PageKind } from '../run/request';
import { mainExchange, summarisePage, type PageRun } from '../run/run';
import { classifyPage } from './classify';

/** What the page of this run is. `frames` has the main frame first, and is empty if the site sent no page. */
export function classifyRun(run: PageRun, frames: FrameFacts[], outline: Outline = { blocks: [] }): PageKind {
  const { finalUrl = run.url.href, httpStatus = 0 } = summarisePage(run);
  // A sign-in form or a challenge often lies in a frame.
  const inner = frames.slice(1);
  const lines = inner.flatMap(({ text }) => text.split('\n')).filter(Boolean);
  const isFramed = outline.blocks.length < 5;
  return classifyPage({
    requestedUrl: run.url.href,
    finalUrl,
    status: httpStatus,
    title: frames[0]?.title ?? '',
    text: frames.map(({ text }) => text).join('\n'),
    outline: {
      gate: outline.gate,
      blocks: [
        ...outline.blocks,
        ...(isFramed ? lines : []).map((text) => ({ text, top: Infinity, isLink: false })),
      ],
      signInForm:
        outline.signInForm ??
        (frames.some(({ asksPassword }) => asksPassword) ? (isFramed ? 'main' : 'aside') : undefined),
    },
    challengeHeader: header(mainExchange(run)?.response?.headers, 'cf-mitigated') === 'challenge',
    appLink: run.log.appLink,
    overlay: run.overlay,
  });
}

export const classifyRecorded = (run: PageRun) =>
  classifyRun(
    run,
    run.frames.flatMap(({ facts }) => facts ?? []),
    run.outline,
  );
