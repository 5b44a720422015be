import type { Session } from './sessions';

export interface Frame {
  id: string;
  url: string;
  parentId?: string;
  session: Session;
}

interface FrameTree {
  frame: { id: string; url: string; parentId?: string; unreachableUrl?: string };
  childFrames?: FrameTree[];
}

/** The frames that run in a session's process, parents first. The browser's own error pages are left out. */
export async function framesOf(session: Session): Promise<Frame[]> {
  const flatten = ({ frame, childFrames = [] }: FrameTree): Frame[] => {
    const isSitePage = !frame.unreachableUrl && !frame.url.startsWith('chrome');
    const { id, url, parentId } = frame;
    return isSitePage ? [{ id, url, parentId, session }, ...childFrames.flatMap(flatten)] : [];
  };
  return flatten((await session.send('Page.getFrameTree')).frameTree);
}

/** Our scripts run in an isolated world, so the page can neither see them nor replace what they call. */
export async function enterFrame({ id, session }: Omit<Frame, 'url'>): Promise<number> {
  const world = await session.send('Page.createIsolatedWorld', { frameId: id, worldName: 'yinzheng' });
  return world.executionContextId;
}

type Handle = { objectId: string };
/** A function must be self-contained too. It is how two in-page functions share code. */
type Argument = { value: unknown } | Handle | ((...args: never[]) => unknown);

/** A compiler that keeps function names wraps inner functions in calls to this. */
export const KEEP_NAMES = 'const __name = (f) => f;';

/** By frame id, a handle on the global object of our world. It saves a round trip on every call. */
const worlds = new WeakMap<Session, Map<string, string | undefined>>();

/** A handle dies with its document, and a call with a dead one runs nothing. */
async function inWorld<Result>(frame: Omit<Frame, 'url'>, call: (objectId?: string) => Promise<Result>) {
  const { id, session } = frame;
  const known = worlds.get(session) ?? new Map<string, string | undefined>();
  worlds.set(session, known);
  async function enterAndCall() {
    const contextId = await enterFrame(frame);
    const { objectId } = (await session.send('Runtime.evaluate', { expression: 'globalThis', contextId }))
      .result;
    known.set(id, objectId);
    return call(objectId);
  }
  if (!known.has(id)) return enterAndCall();
  return call(known.get(id)).catch((error: unknown) => {
    if (!/Cannot find context|Could not find object/.test(String(error))) throw error;
    return enterAndCall();
  });
}

/** Runs a self-contained function in a frame and returns its JSON result. */
export async function callInFrame<Result>(
  frame: Omit<Frame, 'url'>,
  fn: (...args: never[]) => Result,
  args: Argument[] = [],
): Promise<Awaited<Result>> {
  const passed = args.map((each, index) => {
    if (typeof each === 'function') return each.toString();
    // An extension's debugger drops a null from a command.
    return 'value' in each && each.value === null ? 'null' : `args[${index}]`;
  });
  const source = `function (...args) { ${KEEP_NAMES} return (${fn.toString()})(${passed.join()}); }`;
  const { result, exceptionDetails } = await inWorld(frame, (objectId) =>
    frame.session.send('Runtime.callFunctionOn', {
      functionDeclaration: source,
      objectId,
      arguments: args.map((each) => (typeof each === 'function' ? {} : each)),
      awaitPromise: true,
      returnByValue: true,
    }),
  );
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value as Awaited<Result>;
}

/** The frame's DOM, with open and closed shadow roots as declarative templates. */
export async function serialiseFrame(frame: Frame): Promise<string> {
  const { session } = frame;
  const contextId = await enterFrame(frame);
  const { result } = await session.send('Runtime.evaluate', { expression: 'document', contextId });
  const options = { objectId: result.objectId, includeShadowDOM: true };
  return (await session.send('DOM.getOuterHTML', options)).outerHTML;
}

/** Handles on the frame's closed shadow roots, which no script can find by itself. */
export async function closedRootsOf(frame: Frame): Promise<Handle[]> {
  // Far cheaper than the search below, which most pages do not need.
  if (!(await serialiseFrame(frame)).includes('shadowrootmode="closed"')) return [];
  const { session } = frame;
  const executionContextId = await enterFrame(frame);
  await session.send('DOM.enable');
  const { nodes } = await session.send('DOM.getFlattenedDocument', { depth: -1, pierce: true });
  const roots = nodes.flatMap((node) => node.shadowRoots ?? []);
  const handles: Handle[] = [];
  for (const { backendNodeId, shadowRootType } of roots) {
    if (shadowRootType !== 'closed') continue;
    // A root that belongs to another frame may not resolve here, and is read with that frame.
    const found = await session
      .send('DOM.resolveNode', { backendNodeId, executionContextId })
      .catch(() => {});
    if (found?.object.objectId) handles.push({ objectId: found.object.objectId });
  }
  await session.send('DOM.disable');
  return handles;
}

/** The element that holds a frame, as its parent's process knows it. */
async function ownerOf(frame: Frame, frames: Frame[]) {
  const parent = frames.find(({ id }) => id === frame.parentId);
  if (!parent) return undefined;
  const { backendNodeId } = await parent.session.send('DOM.getFrameOwner', { frameId: frame.id });
  return { parent, node: { backendNodeId } };
}

/** A handle, in the parent's script world, on the element that holds a frame. Undefined if that is gone. */
export async function holderOf(frame: Frame, frames: Frame[]): Promise<Handle | undefined> {
  const owner = await ownerOf(frame, frames).catch(() => undefined);
  if (!owner) return undefined;
  const { parent, node } = owner;
  const executionContextId = await enterFrame(parent);
  const { objectId } = (await parent.session.send('DOM.resolveNode', { ...node, executionContextId })).object;
  return objectId ? { objectId } : undefined;
}

/** Where a frame's window lies in the page's. Rejects for a frame that is not displayed. */
export async function framePosition(frame: Frame, frames: Frame[]): Promise<{ x: number; y: number }> {
  const owner = await ownerOf(frame, frames);
  if (!owner) return { x: 0, y: 0 };
  const { session } = owner.parent;
  const [x = 0, y = 0] = (await session.send('DOM.getBoxModel', owner.node)).model.content;
  // Each renderer process gives positions relative to its own topmost frame, the first of its session.
  const origin = await framePosition(frames.find((each) => each.session === session) ?? owner.parent, frames);
  return { x: origin.x + x, y: origin.y + y };
}

/** Says whether the frame is displayed, and scrolls the page to it if so. */
export async function revealFrame(frame: Frame, frames: Frame[]): Promise<boolean> {
  const owner = await ownerOf(frame, frames);
  if (!owner) return true;
  return owner.parent.session.send('DOM.scrollIntoViewIfNeeded', owner.node).then(
    () => true,
    () => false,
  );
}
