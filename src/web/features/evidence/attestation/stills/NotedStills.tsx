import { PushpinOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type RefObject } from 'react';
import type { AttestationDetail, StoredFile } from '#generated/types';
import { MAX_STILLS, stillKeyOf } from '#rules/exhibits';
import { call } from '../../../../api/client';
import { showError, toast } from '../../../../api/show-error';
import { useLoad } from '../../../../api/use-load';
import { Loaded, Notice } from '../../../../kit';
import { useText } from '../../../../locales/locale';
import { mayCall, useAccount } from '../../../../providers/auth';
import { isReleased, mayChange } from '../../states';
import { NoteForm, type Draft } from './NoteForm';
import { StillRow } from './StillRow';
import { STILL_TEXTS as TEXTS } from './texts';
import './stills.css';

interface Props {
  row: AttestationDetail;
  video: StoredFile;
  player: RefObject<HTMLVideoElement | null>;
}

function Stills({ row, video, player }: Props) {
  const t = useText();
  const { id } = row;
  const query = useLoad('listNotedStills', { id });
  const [draft, setDraft] = useState<Draft>();
  const all = query.data?.list ?? [];
  const own = all.filter(({ videoId }) => videoId === video.id);
  const copy = useLoad('getReadingCopy', own.length > 0 || draft ? { id: video.id } : undefined).data;
  const isWriter = mayChange(row);

  function show(seconds: number) {
    if (!player.current) return;
    player.current.pause();
    player.current.currentTime = seconds;
  }
  /** A second press moves what has been typed to the frame that is shown now. */
  function mark() {
    if (!player.current?.readyState) return toast('warning', t(TEXTS.notPlaying));
    player.current.pause();
    const seconds = player.current.currentTime;
    const key = stillKeyOf(video.id, seconds);
    const marked = own.find((still) => still.key === key);
    if (!marked && all.length >= MAX_STILLS) return toast('warning', t(TEXTS.tooMany, { most: MAX_STILLS }));
    setDraft({ key, seconds, note: draft?.note || (marked?.note ?? '') });
  }
  async function remove(key: string) {
    await call('deleteNotedStill', { id, key }).catch(showError);
    await query.refetch();
  }

  if (!isWriter && query.isSuccess && own.length === 0) return null;
  return (
    <section className="noted-stills stack tight" aria-label={`${t(TEXTS.title)}: ${video.name}`}>
      <div className="row apart">
        <b>{t(TEXTS.title)}</b>
        {isWriter && (
          <Button icon={<PushpinOutlined />} onClick={mark}>
            {t(TEXTS.mark)}
          </Button>
        )}
      </div>
      {draft && (
        <NoteForm
          id={id}
          draft={draft}
          onChange={setDraft}
          onSaved={() => query.refetch().then(() => setDraft(undefined))}
          onCancel={() => setDraft(undefined)}
        />
      )}
      {(copy?.problem ?? copy?.attached) && <Notice role="note" type="warning" text={TEXTS.undecodable} />}
      <Loaded query={query}>
        {() =>
          own.length > 0 && (
            <ol>
              {own.map((still) => (
                <StillRow
                  key={still.key}
                  still={still}
                  mayChange={isWriter}
                  isBusy={draft !== undefined}
                  onShow={() => show(still.seconds)}
                  onEdit={() => {
                    show(still.seconds);
                    setDraft(still);
                  }}
                  onRemove={() => void remove(still.key)}
                />
              ))}
            </ol>
          )
        }
      </Loaded>
      <small className="muted">
        {isWriter && t(TEXTS.howTo)} {t(TEXTS.notSealed)}
      </small>
    </section>
  );
}

/** The moments of a video that are marked for a bundle. Staff who have opened the evidence do not see them. */
export function NotedStills(props: Props) {
  const { row } = props;
  const account = useAccount();
  const isShown = !row.readOnly && isReleased(row) && mayCall(account, 'listNotedStills');
  return isShown ? <Stills {...props} /> : null;
}
