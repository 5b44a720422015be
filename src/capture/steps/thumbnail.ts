import type { Run, Step } from '../run/run';
import { arePlain, writeThumbnail } from '../shared/pixels';
import { takeScreenshots } from './screenshot';

async function saveThumbnail(run: Run): Promise<void> {
  const { tiles, workspace, tab } = run;
  if (!tiles[0]) return;
  const path = workspace.pathOf('thumbnail.jpg');
  await writeThumbnail(workspace.pathOf(tiles[0].file), tab.device.viewport, path);
  run.thumbnail = path;
}

export const takeScreenshotsAndThumbnail: Step = {
  ...takeScreenshots,
  async perform(run, clock) {
    const observed = await takeScreenshots.perform(run, clock);
    await saveThumbnail(run);
    const { thumbnail, tiles, workspace } = run;
    // For most pages the thumbnail is enough to tell.
    run.looksBlank =
      !!thumbnail && (await arePlain([thumbnail, ...tiles.map(({ file }) => workspace.pathOf(file))]));
    return observed;
  },
};
