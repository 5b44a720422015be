import { Button, List } from 'antd';
import { useRef } from 'react';
import type { StoredFile } from '#generated/types';
import { truncate } from '#rules/format';
import { REMOTE_ACTION_TEXTS, type RemoteAction } from '#rules/remote-browser';
import { Loaded, Player } from '../../../kit';
import { useText } from '../../../locales/locale';
import { sourceOf, useContent } from './stored-files';

const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** A remote browser's video with its action log. Clicking an entry seeks to its time. */
export function RecordingView({ video, log }: { video: StoredFile; log?: StoredFile }) {
  const t = useText();
  const player = useRef<HTMLVideoElement>(null);
  const query = useContent(log, (text) => JSON.parse(text) as RemoteAction[]);
  const seek = (seconds: number) => player.current && (player.current.currentTime = seconds);
  const line = ({ seconds, action, detail }: RemoteAction) => (
    <List.Item className="log-entry">
      <Button type="link" size="small" onClick={() => seek(seconds)}>
        {clockOf(seconds)}
      </Button>
      <span>
        {t(REMOTE_ACTION_TEXTS[action])} <span className="muted">{truncate(detail ?? '', 200)}</span>
      </span>
    </List.Item>
  );
  return (
    <div className="stack tight">
      <Player ref={player} src={sourceOf(video)} {...video} />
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
