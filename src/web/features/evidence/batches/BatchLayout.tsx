import { Alert, Card } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Batch } from '#generated/types';
import { DASH } from '#rules/format';
import { placeOf } from '#rules/row-texts';
import { Rows, rowsTable } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { translate, useText } from '../../../locales/locale';
import { TwoLines, WarningsCell } from '../cells';
import { CapturePrices } from '../quotes';
import { NAME, READING, ROWS, STATUS } from '../shared-fields';
import { BatchProgress } from './BatchProgress';
import { NextSteps } from './NextSteps';
import { PendingNotice } from './PendingNotice';
import { TEXTS } from './texts';

const LINKS = rowsTable('listBatchRows', {
  columns: [
    { name: 'place', width: 72, from: 'sm', render: ({ place }) => (place ? placeOf(place) : DASH) },
    NAME,
    { ...READING, from: 'xl' },
    STATUS,
    {
      name: 'warnings',
      label: TEXTS.reason,
      from: 'md',
      render: (row) => <WarningsCell warnings={row.warnings} />,
    },
  ],
  filters: ['q', 'state'],
  ...ROWS,
});

const SKIPPED = rowsTable('listSkippedRows', {
  columns: [
    { name: 'row', label: FIELD_LABELS.place, width: 72, render: placeOf },
    { name: 'text', label: TEXTS.content, render: ({ text }) => <TwoLines text={text} /> },
    { name: 'message', label: TEXTS.reason, render: ({ message }) => translate(message) },
  ],
  filters: [],
  keyOf: (row) => JSON.stringify(row),
});

export function BatchLayout({ row: batch, details }: { row: Batch; details: ReactNode }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const tab = search.get('tab') === 'skipped' ? 'skipped' : 'links';
  const { id, status, slowedHosts, progress, pending } = batch;
  const isLive = status !== 'finished';
  const tabs = [
    { key: 'links', label: t(TEXTS.rows, { count: batch.total }) },
    { key: 'skipped', label: t(TEXTS.skipped, { count: batch.skipped }) },
  ];
  return (
    <>
      {pending && <PendingNotice {...pending} />}
      {status === 'paused' && <Alert type="warning" showIcon message={t(TEXTS.paused)} />}
      {slowedHosts.length > 0 && (
        <Alert type="info" showIcon message={t(TEXTS.slowed, { hosts: slowedHosts.join(', ') })} />
      )}
      {progress.partial + progress.failed + progress.cancelled > 0 && <CapturePrices />}
      <Card classNames={{ body: 'two-columns' }}>
        <div className="stack tight">
          <BatchProgress batch={batch} />
          <NextSteps batch={batch} />
          {isLive && pending?.action !== 'cancel' && <p className="muted">{t(TEXTS.keepsRunning)}</p>}
        </div>
        {details}
      </Card>
      <Card
        tabList={tabs}
        activeTabKey={tab}
        onTabChange={(key) => setSearch(key === 'links' ? {} : { tab: key })}
        tabProps={{ size: 'middle' }}
      >
        {tab === 'links' ? (
          <Rows key={tab} list={LINKS} input={{ batchId: id }} isLive={isLive} />
        ) : (
          <Rows key={tab} list={SKIPPED} input={{ id }} />
        )}
      </Card>
    </>
  );
}
