import { callInFrame, closedRootsOf } from '../browser/frames';
import { allFrames, MAX_FRAMES } from '../browser/tab';
import { gatherElements } from '../in-page/areas';
import { showsPage, type Run, type Step } from '../run';
import { waitForQuiet } from '../steps/wait-for-quiet';
import { findPlayers, startPlayer } from './in-page';
import { isManifest, Preserver } from './preserve';
import { MediaThread } from './thread/media-thread';

const PLAYER_MS = 8_000;

export const playMedia: Step = {
  name: 'play',
  title: { zh: '启动播放器', en: 'Start the player' },
  stage: 'loading',
  until: 0.65,
  when: (run) => run.request.type === 'video' && showsPage(run),
  async perform(run, { signal, deadline }) {
    for (const frame of (await allFrames(run.tab, () => undefined)).slice(0, MAX_FRAMES)) {
      const patience = { value: Math.min(PLAYER_MS, deadline - performance.now()) };
      if (!(await callInFrame(frame, startPlayer, [gatherElements, patience]).catch(() => false))) continue;
      run.log.act('play', 'The largest player was started, muted, and paused at its first picture');
      await waitForQuiet(run, { signal, deadline: Math.min(deadline, performance.now() + PLAYER_MS) });
      return;
    }
  },
};

const framesWithMedia = ({ frames }: Run) => frames.filter(({ facts }) => facts && facts.media.length > 0);

export const findMedia: Step = {
  name: 'players',
  title: { zh: '查找播放器', en: 'Find the players' },
  stage: 'recording',
  until: 0.99,
  when: (run) => showsPage(run) && framesWithMedia(run).length > 0,
  async perform(run) {
    for (const { frame, hasClosedRoots } of framesWithMedia(run)) {
      const closedRoots = hasClosedRoots ? await closedRootsOf(frame) : [];
      run.derived.players.push(...(await callInFrame(frame, findPlayers, [gatherElements, ...closedRoots])));
    }
    return { players: run.derived.players.length };
  },
};

export const preserveMedia: Step = {
  name: 'media',
  title: { zh: '保存视频和音频', en: 'Preserve video and audio' },
  stage: 'recording',
  until: 'ownLimit',
  when: ({ derived, recorder }) =>
    derived.players.length > 0 || derived.declaredVideo !== undefined || recorder.exchanges.some(isManifest),
  async perform(run, { signal }) {
    // The step that ends the record may have run out of time.
    run.recorder.stop();
    const thread = new MediaThread(signal);
    await new Preserver(run, thread, signal).preserveAll().finally(() => thread.close());
    return { sources: run.derived.media.length };
  },
};
