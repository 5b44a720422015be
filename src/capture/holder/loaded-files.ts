import { framesToVisit } from '../browser/tab';
import type { Exchange } from '../network/exchange';
import type { WatchedTab } from './watched-tab';

const FOR_COPY = ['Stylesheet', 'Image', 'Font'];
/** As much as a copy holds. */
const MAX_BYTES = 48 * 2 ** 20;

/**
 * The styles, pictures and fonts that the page has loaded and that were not recorded, from the browser's memory.
 * It fetches again only a style sheet that its cache lacks. They serve the copy of the page, and are no record of the network.
 */
export async function readLoadedFiles({ tab, recorder, bodies }: WatchedTab): Promise<Exchange[]> {
  const known = new Set(recorder.exchanges.flatMap(({ url, body }) => (body ? url : [])));
  const sessions = new Set((await framesToVisit(tab)).map(({ session }) => session));
  const found: Exchange[] = [];
  let bytes = 0;
  for (const session of sessions) {
    const trees = [(await session.send('Page.getResourceTree')).frameTree];
    for (const { frame, resources, childFrames = [] } of trees) {
      trees.push(...childFrames);
      for (const { url, type, mimeType, failed } of resources) {
        if (failed || known.has(url) || !FOR_COPY.includes(type) || !/^https?:/.test(url)) continue;
        known.add(url);
        // The browser may have dropped it from its memory.
        const read = await session
          .send('Page.getResourceContent', { frameId: frame.id, url })
          .catch(() => undefined);
        const content = read && Buffer.from(read.content, read.base64Encoded ? 'base64' : 'utf8');
        if (!content?.length || bytes + content.length > MAX_BYTES) continue;
        bytes += content.length;
        const path = bodies.newScratchPath();
        await bodies.write(path, content);
        const headers = { 'content-type': read?.base64Encoded ? mimeType : `${mimeType}; charset=utf-8` };
        found.push({
          ...{ requestId: url, frameId: frame.id, loaderId: frame.loaderId, url, method: 'GET', type },
          ...{
            startedAt: new Date(),
            requestHeaders: {},
            requestBody: undefined,
            state: 'finished',
            received: 0,
          },
          response: { status: 200, statusText: '', headers, mimeType, securityState: 'unknown' },
          body: { path, bytes: content.length, truncated: false },
        });
      }
    }
  }
  return found;
}
