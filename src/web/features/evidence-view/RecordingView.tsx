import { useRef } from 'react';
import type { StoredFile } from '#generated/types';
import { Player } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { ActionLog } from './ActionLog';
import type { UnderVideo } from './MediaList';
import type { SourceOf } from './use-content';

const LOG = {
  zh: '操作记录（北京时间）。点击左侧的位置，录像即跳到该处。',
  en: 'What was done, in Beijing time. Choose a position to go there in the video.',
};

interface Props {
  video: StoredFile;
  log?: StoredFile;
  sourceOf: SourceOf;
  underVideo?: UnderVideo;
}

/** A remote browser's video with its action log. Clicking an entry seeks to its time. */
export function RecordingView({ video, log, sourceOf, underVideo }: Props) {
  const t = useText();
  const player = useRef<HTMLVideoElement>(null);
  const seek = (seconds: number) => player.current && (player.current.currentTime = seconds);
  return (
    <div className="stack tight">
      <Player ref={player} src={sourceOf(video)} {...video} />
      {underVideo?.(video, player)}
      <p className="muted">{t(LOG)}</p>
      <ActionLog log={log} sourceOf={sourceOf} onSeek={seek} />
    </div>
  );
}
