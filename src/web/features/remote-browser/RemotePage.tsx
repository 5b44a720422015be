import { Button, Card, Spin, Tag } from 'antd';
import { useRef } from 'react';
import { Navigate, useParams } from 'react-router';
import type { Status } from '#generated/types';
import { DEVICE_TEXTS } from '#rules/evidence-texts';
import { formatDuration } from '#rules/format';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { Actions, actionsOn, Loaded, Notice, Page } from '../../kit';
import { locale, useText } from '../../locales/locale';
import { evidenceLink } from '../evidence';
import { BatchPanel } from './BatchPanel';
import { FilePicker } from './FilePicker';
import { Choices, PageDialog } from './Questions';
import { Screen } from './Screen';
import { REMOTE_TEXTS as TEXTS } from './texts';
import { Toolbar } from './Toolbar';
import { useRemote, useSessionTime } from './use-remote';
import './remote.css';

const SOON_SECONDS = 300;

const ACTIONS = actionsOn<{ id: string; status: Status }>([
  {
    label: TEXTS.stop,
    prominent: true,
    when: ({ status }) => status === 'collecting',
    run: ({ id }) => call('stopProcess', { id }).then(() => undefined),
  },
  {
    label: TEXTS.abandon,
    prominent: true,
    operation: 'cancelProcess',
    question: TEXTS.abandonQuestion,
  },
]);

function Waiting({ children }: { children: string }) {
  return (
    <Card role="status" classNames={{ body: 'stack centered' }}>
      <Spin />
      {children}
    </Card>
  );
}

function Browser({ id, batchId }: { id: string; batchId?: string }) {
  const t = useText();
  const keyboard = useRef<HTMLTextAreaElement>(null);
  const { canvas, state, connection, send, drained, takeOver } = useRemote(id);
  if (!state) return <Waiting>{t(TEXTS.opening)}</Waiting>;
  const { notice, dialog, chooser, choices, pause, screenshots, downloads } = state;
  return (
    <>
      {connection === 'lost' && <Notice type="warning" text={TEXTS.reconnecting} />}
      {connection === 'replaced' && (
        <Notice
          type="warning"
          text={TEXTS.replaced}
          action={<Button onClick={takeOver}>{t(TEXTS.takeOver)}</Button>}
        />
      )}
      {batchId && <BatchPanel {...{ id, batchId, pause, send }} />}
      <Card size="small" className="remote" classNames={{ body: 'stack tight' }}>
        <Toolbar {...{ state, send }} onKeyboard={() => keyboard.current?.focus()} />
        {notice && <Notice type="error" text={notice} />}
        <Screen {...{ state, send, canvas, keyboard }} />
        <p className="muted">{t(TEXTS.counts, { screenshots, downloads })}</p>
      </Card>
      {connection === 'open' && dialog && (
        <PageDialog key={dialog.message + dialog.defaultValue} {...{ dialog, send }} />
      )}
      {connection === 'open' && chooser && !dialog && (
        <FilePicker key={chooser.id} {...{ chooser, send, drained }} />
      )}
      {connection === 'open' && choices && <Choices {...{ choices, send }} />}
    </>
  );
}

export function RemotePage({ type }: { type: 'process' | 'mobile' }) {
  const t = useText();
  const language = locale.useValue();
  const { proId: id = '' } = useParams();
  const query = useSessionTime(id);
  const operator = useLoad('getProcessOperator', { id }).data;
  const time = query.data;
  if (time && time.status !== 'queued' && time.status !== 'collecting')
    return <Navigate to={evidenceLink({ id, type })} replace />;

  const actions = time && !time.isEnding && (
    <>
      <Tag role="timer" color={time.remaining < SOON_SECONDS ? 'red' : undefined}>
        {t(TEXTS.timeLeft, { time: formatDuration(time.remaining, language) })}
      </Tag>
      <Actions actions={ACTIONS} row={{ id, status: time.status }} />
    </>
  );
  return (
    <Page
      title={type === 'mobile' ? DEVICE_TEXTS.phone : TEXTS.desktop}
      description={operator && `${operator.no} · ${operator.actorName}`}
      actions={actions}
    >
      <Loaded query={query}>
        {({ status, isEnding, ahead, batchId }) =>
          isEnding ? (
            <Waiting>{t(TEXTS.sealing)}</Waiting>
          ) : status === 'queued' ? (
            <Waiting>{t(TEXTS.queued, { ahead })}</Waiting>
          ) : (
            <Browser {...{ id, batchId }} />
          )
        }
      </Loaded>
    </Page>
  );
}
