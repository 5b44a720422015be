import { Button, List } from 'antd';
import { useRef } from 'react';
import type { StoredFile } from '#generated/types';
import { inBeijing, truncate } from '#rules/format';
import { REMOTE_ACTION_TEXTS, type RemoteAction } from '#rules/remote-browser';
import { Loaded, Player } from '../../kit/plain';
import { useText } from '../../locales/locale';
import type { UnderVideo } from './MediaList';
import { useFileContent, type SourceOf } from './use-content';
import './evidence-view.css';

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

const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** A remote browser's video with its action log. Clicking an entry seeks to its time. */
export function RecordingView({ video, log, sourceOf, underVideo }: Props) {
  const t = useText();
  const player = useRef<HTMLVideoElement>(null);
  const query = useFileContent(sourceOf, log, (text) => JSON.parse(text) as RemoteAction[]);
  const seek = (seconds: number) => player.current && (player.current.currentTime = seconds);
  const line = ({ at, seconds, action, detail }: RemoteAction) => (
    <List.Item className="log-entry">
      <Button type="link" size="small" onClick={() => seek(seconds)}>
        {clockOf(seconds)}
      </Button>
      <span className="muted">{inBeijing(at).slice(11)}</span>
      <span>
        {t(REMOTE_ACTION_TEXTS[action])} <span className="muted">{truncate(detail ?? '', 200)}</span>
      </span>
    </List.Item>
  );
  return (
    <div className="stack tight">
      <Player ref={player} src={sourceOf(video)} {...video} />
      {underVideo?.(video, player)}
      <p className="muted">{t(LOG)}</p>
      <Loaded query={query}>
        {(actions) => (
          <List
            size="small"
            dataSource={actions}
            renderItem={line}
            pagination={{ size: 'small', hideOnSinglePage: true, showSizeChanger: false }}
          />
        )}
      </Loaded>
    </div>
  );
}
