import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice, refreshData } from '../../kit';
import { useText } from '../../locales/locale';
import { BatchProgress, CapturePrices, flaggedCount } from '../evidence';
import { REMOTE_TEXTS as TEXTS } from './texts';
import type { Send } from './use-remote';

const POLL_MS = 1500;

export function BatchPanel({
  id,
  batchId,
  pause,
  send,
}: {
  id: string;
  batchId: string;
  pause?: Text;
  send: Send;
}) {
  const t = useText();
  const query = useLoad('getBatch', { id: batchId }, POLL_MS);
  const run = useMutation({
    mutationFn: () => call('runBatchInProcess', { id }).then(refreshData),
    onError: showError,
  });
  if (pause) {
    const actions = (
      <div className="row">
        {t(pause)}
        <Button type="primary" onClick={() => send({ type: 'resume' })}>
          {t(TEXTS.resume)}
        </Button>
        <Button onClick={() => send({ type: 'skip' })}>{t(TEXTS.skip)}</Button>
      </div>
    );
    return (
      <Notice type="warning" text={TEXTS.paused}>
        {actions}
      </Notice>
    );
  }
  return (
    <Loaded query={query}>
      {(batch) =>
        batch.status === 'finished' ? (
          <>
            <Alert
              type="info"
              message={t(TEXTS.forBatch, { name: batch.name, count: flaggedCount(batch) })}
              action={
                <Button type="primary" loading={run.isPending} onClick={() => run.mutate()}>
                  {t(TEXTS.runBatch)}
                </Button>
              }
            />
            <CapturePrices />
          </>
        ) : (
          <Alert type="info" message={t(TEXTS.batchRunning)} description={<BatchProgress batch={batch} />} />
        )
      }
    </Loaded>
  );
}
