import type { CDPSession } from 'playwright-core';
import type { Tab } from '../browser/tab';

const FRAME_MS = 50;
const SETTLE_MS = 400;
const JPEG = { format: 'jpeg', quality: 75 } as const;

/** The pictures of one tab, in base 64, at a bounded rate. Returns the function that stops them. */
export function watchScreen({ session, page }: Tab, onPicture: (picture: string) => void): () => void {
  const ignore = () => undefined;
  const unanswered: number[] = [];
  let changedAt = performance.now();
  let isWatched = true;

  function onFrame({ data, sessionId }: { data: string; sessionId: number }) {
    unanswered.push(sessionId);
    changedAt = performance.now();
    onPicture(data);
  }

  // The browser drops frames while it waits for an acknowledgement, so the final state may never be sent.
  async function settle() {
    changedAt = Infinity;
    const { data } = await session.send('Page.captureScreenshot', JPEG);
    if (isWatched && changedAt === Infinity) onPicture(data);
  }

  const timer = setInterval(() => {
    const sessionId = unanswered.shift();
    if (sessionId !== undefined) session.send('Page.screencastFrameAck', { sessionId }).catch(ignore);
    else if (performance.now() - changedAt > SETTLE_MS) settle().catch(ignore);
  }, FRAME_MS);

  const own = session as CDPSession;
  own.on('Page.screencastFrame', onFrame);
  page
    .bringToFront()
    .then(() => isWatched && session.send('Page.startScreencast', JPEG))
    .catch(ignore);
  return () => {
    isWatched = false;
    clearInterval(timer);
    own.off('Page.screencastFrame', onFrame);
    session.send('Page.stopScreencast').catch(ignore);
  };
}
