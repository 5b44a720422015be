import { Button, List } from 'antd';
import type { StoredFile } from '#generated/types';
import { inBeijing, truncate } from '#rules/format';
import { REMOTE_ACTION_TEXTS, type RemoteAction } from '#rules/remote-browser';
import { Loaded } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { useFileContent, type SourceOf } from './use-content';
import './evidence-view.css';

interface Props {
  log?: StoredFile;
  sourceOf: SourceOf;
  /** Where the log has a video: called with an entry's second in it. */
  onSeek?: (seconds: number) => void;
}

const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** What was done in a remote browser or in the extension's session, in Beijing time. */
export function ActionLog({ log, sourceOf, onSeek }: Props) {
  const t = useText();
  const query = useFileContent(sourceOf, log, (text) => JSON.parse(text) as RemoteAction[]);
  const line = ({ at, seconds, action, detail }: RemoteAction) => (
    <List.Item className="log-entry">
      {onSeek ? (
        <Button type="link" size="small" onClick={() => onSeek(seconds)}>
          {clockOf(seconds)}
        </Button>
      ) : (
        <span>{clockOf(seconds)}</span>
      )}
      <span className="muted">{inBeijing(at).slice(11)}</span>
      <span>
        {t(REMOTE_ACTION_TEXTS[action])} <span className="muted">{truncate(detail ?? '', 200)}</span>
      </span>
    </List.Item>
  );
  return (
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
  );
}
