import { callInFrame } from '../browser/frames';
import type { Session } from '../browser/sessions';
import { setOverlaysHidden } from '../in-page/overlays';
import { withTimeLimit } from '../shared/time';
import { keepScrollPositions } from './in-page';

const RESTORE_MS = 3_000;

/** Gives the holder their page back as it was, wherever the capture broke off. The tab may be closed, or held up by a dialog. */
export const restorePage = (session: Session): Promise<void> =>
  withTimeLimit(RESTORE_MS, async () => {
    const { id } = (await session.send('Page.getFrameTree')).frameTree.frame;
    await callInFrame({ id, session }, setOverlaysHidden, [{ value: false }]);
    await callInFrame({ id, session }, keepScrollPositions, [{ value: true }]);
  }).catch(() => undefined);
