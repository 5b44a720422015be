import { callInFrame, closedRootsOf } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { gatherElements } from '../in-page/areas';
import { showsPage, withMaxWait, type Run, type Step } from '../run/run';
import { waitForQuiet } from '../run/wait-for-quiet';
import { findPlayers, playToEnd, startPlayer } from './in-page';
import { isManifest, Preserver } from './preserve';

const PLAYER_MS = 8_000;
const MAX_ADVERTISEMENTS = 2;
const ADVERTISEMENT_SECONDS = 60;

export const startPlayback: Step = {
  name: 'play',
  title: { zh: '启动播放器', en: 'Start the player' },
  stage: 'loading',
  endsBy: 0.65,
  when: (run) => run.request.type === 'video' && showsPage(run),
  async perform(run, clock) {
    for (const frame of await framesToVisit(run.tab)) {
      const timeout = { value: withMaxWait(clock, PLAYER_MS).deadline - performance.now() };
      if (!(await callInFrame(frame, startPlayer, [gatherElements, timeout]).catch(() => false))) continue;
      run.log.addAction('play', 'The largest player was started, muted, and paused at its first picture');
      await waitForQuiet(run, withMaxWait(clock, PLAYER_MS));
      return;
    }
  },
};

const framesWithMedia = ({ frames }: Run) => frames.filter(({ facts }) => facts && facts.media.length > 0);

export const findMedia: Step = {
  name: 'players',
  title: { zh: '查找播放器', en: 'Find the players' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => showsPage(run) && framesWithMedia(run).length > 0,
  async perform(run) {
    await notePlayers(run);
    return { players: run.derived.players.length };
  },
};

/** Says whether any player holds something that was not seen before. */
async function notePlayers(run: Run): Promise<boolean> {
  const { players } = run.derived;
  const known = new Set(players.map(({ source }) => source));
  const before = players.length;
  for (const { frame, hasClosedRoots } of framesWithMedia(run)) {
    const closedRoots = hasClosedRoots ? await closedRootsOf(frame) : [];
    const found = await callInFrame(frame, findPlayers, [gatherElements, ...closedRoots]);
    players.push(...found.filter(({ source }) => !known.has(source)));
  }
  return players.length > before;
}

/** What a player shows first may be an advertisement. Whatever follows it is preserved as well. */
export const playThrough: Step = {
  name: 'playThrough',
  title: { zh: '播放到结尾', en: 'Play to the end' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => run.request.type === 'video' && showsPage(run) && run.derived.players.length > 0,
  async perform(run, clock) {
    for (let round = 0; round < MAX_ADVERTISEMENTS; round++) {
      const limits = [
        { value: ADVERTISEMENT_SECONDS },
        { value: withMaxWait(clock, PLAYER_MS).deadline - performance.now() },
      ];
      const playing = framesWithMedia(run).map(({ frame }) =>
        callInFrame(frame, playToEnd, [gatherElements, ...limits]),
      );
      if (!(await Promise.all(playing)).includes(true)) return;
      run.log.addAction('playThrough', 'At 16 times its speed, after the page had been recorded');
      await waitForQuiet(run, withMaxWait(clock, PLAYER_MS));
      if (!(await notePlayers(run))) return;
      run.derived.playerMovedOn = true;
    }
  },
};

export const saveMedia: Step = {
  name: 'media',
  title: { zh: '保存视频和音频', en: 'Preserve video and audio' },
  stage: 'recording',
  endsBy: 'ownLimit',
  when: ({ derived, recorder }) =>
    derived.players.length > 0 || derived.declaredVideo !== undefined || recorder.exchanges.some(isManifest),
  async perform(run, { signal }) {
    // `collectResponses` may have timed out before it stopped the recorder.
    run.recorder.stop();
    await new Preserver(run, signal).preserveAll();
    return { sources: run.derived.media.length };
  },
};
