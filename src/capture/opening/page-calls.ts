import { callInFrame, enterFrame, type Frame } from '../browser/frames';
import { gatherElements } from '../in-page/areas';
import { makeTools, noteListeners, type Tools } from './in-page/tools';
import { WORDS } from './words';

const EVENTS = /^(click|(mouse|pointer)(enter|over)|(mouse)?wheel|touch(move|end))$/;
const MAX_LISTENERS = 400;

/** Runs an in-page function of this folder, with the tools as its first argument. */
export function callWithTools<Args extends unknown[], Result>(
  frame: Frame,
  fn: (tools: Tools, ...args: Args) => Result,
  ...args: Args
) {
  const call = (
    make: typeof makeTools,
    gather: typeof gatherElements,
    run: typeof fn,
    words: typeof WORDS,
    ...rest: unknown[]
  ) => run(make(gather, words), ...(rest as Args));
  const passed = args.map((value) => (typeof value === 'function' ? (value as () => unknown) : { value }));
  return callInFrame(frame, call, [makeTools, gatherElements, fn, { value: WORDS }, ...passed]);
}

/** Tells our scripts which elements have listeners, which only the debugger can see. */
export async function findListeners(frame: Frame): Promise<void> {
  const { session } = frame;
  const executionContextId = await enterFrame(frame);
  // Asked from our own script world, this can crash Chromium. The default world's document covers its frames.
  async function listenersOf(expression: 'document' | 'window') {
    const { objectId = '' } = (await session.send('Runtime.evaluate', { expression })).result;
    return (await session.send('DOMDebugger.getEventListeners', { objectId, depth: -1, pierce: true }))
      .listeners;
  }
  const [onNodes, onWindow, { result: document }] = await Promise.all([
    listenersOf('document'),
    listenersOf('window'),
    session.send('Runtime.evaluate', { expression: 'document', contextId: executionContextId }),
  ]);
  const resolve = (backendNodeId?: number) =>
    session.send('DOM.resolveNode', { backendNodeId, executionContextId }).then(
      ({ object }) => object.objectId,
      // It belongs to another frame, and is read with that one.
      () => undefined,
    );
  // The timer watcher and Playwright listen on the window too, in the capture phase.
  const wanted = [...onWindow.filter(({ useCapture }) => !useCapture), ...onNodes]
    .filter(({ type }) => EVENTS.test(type))
    .slice(0, MAX_LISTENERS);
  const resolved = await Promise.all(
    wanted.map(async ({ type, backendNodeId }) => ({
      type,
      objectId: backendNodeId ? await resolve(backendNodeId) : document.objectId,
    })),
  );
  const found = resolved.flatMap(({ type, objectId }) => (objectId ? { type, objectId } : []));
  if (found.length === 0) return;
  await callInFrame(frame, noteListeners, [
    { value: found.map(({ type }) => type) },
    ...found.map(({ objectId }) => ({ objectId })),
  ]);
}
