import { callInFrame, type Frame } from '../browser/frames';
import { absentImages, loadAbsentImages } from '../in-page/images';
import type { Run } from '../run';

/** Loads the pictures that a lazy loader has had its chance at and left empty. Says whether there were any. */
export async function loadLazyPictures(run: Run, frame: Omit<Frame, 'url'>, where: 'inView' | 'page') {
  const sources = await callInFrame(frame, loadAbsentImages, [absentImages, { value: where === 'inView' }]);
  if (sources.length === 0) return false;
  run.log.act(
    'loadLazyPictures',
    `${sources.length} that the page named but left empty, such as ${sources[0]}`,
  );
  return true;
}
