import type { Frame } from './frames';

/** The element that holds a frame, as its parent's process knows it. */
async function ownerOf(frame: Frame, frames: Frame[]) {
  const parent = frames.find(({ id }) => id === frame.parentId);
  if (!parent) return undefined;
  const { backendNodeId } = await parent.session.send('DOM.getFrameOwner', { frameId: frame.id });
  return { parent, node: { backendNodeId } };
}

/** Where a frame's window lies in the page's. Rejects for a frame that is not displayed. */
export async function placeOf(frame: Frame, frames: Frame[]): Promise<{ x: number; y: number }> {
  const owner = await ownerOf(frame, frames);
  if (!owner) return { x: 0, y: 0 };
  const { session } = owner.parent;
  const [x = 0, y = 0] = (await session.send('DOM.getBoxModel', owner.node)).model.content;
  // A process measures from its own topmost frame, which is the first of its session.
  const origin = await placeOf(frames.find((each) => each.session === session) ?? owner.parent, frames);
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
