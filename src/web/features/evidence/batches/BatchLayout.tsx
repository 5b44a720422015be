import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Batch, BatchAction } from '#generated/types';
import { DASH } from '#rules/format';
import { JUDICIAL_PAGES, PAGES, withQuery } from '#rules/pages';
import { placeOf } from '#rules/row-texts';
import type { Text } from '#rules/text';
import { Notice, Rows, rowsTable } from '../../../kit';
import { FIELD_LABELS } from '../../../locales/fields';
import { translate, useText } from '../../../locales/locale';
import { mayCall, useAccount } from '../../../providers/auth';
import { usePlatform } from '../../../providers/platform';
import { useCase } from '../../case-choice';
import { showWarnings, TwoLines } from '../cells';
import { CapturePrices } from '../quotes';
import { NAME, READING, ROWS, STATUS } from '../shared-fields';
import { flaggedCount } from '../states';
import { BatchProgress } from './BatchProgress';
import { TEXTS } from './texts';

const PENDING_TEXTS = {
  submit: {
    zh: '已全部受理，正在逐步加入队列，还有 {rows} 行。它们稍后会出现在下表中。',
    en: 'Every row is accepted, and {rows} {rows, plural, one {is still being added to the queue. It} other {are still being added to the queue. They}} will appear in the table below.',
  },
  retry: {
    zh: '正在重新排队，还有 {rows} 行。',
    en: 'Rows are being queued again, with {rows} to go.',
  },
  cancel: {
    zh: '已取消，不会再开始任何取证。还有 {rows} 行正在更新状态，冻结的费用随之退回。',
    en: 'It is cancelled, and no capture will start. {rows} {rows, plural, one {row is still being marked, and any price held for it} other {rows are still being marked, and any price held for them}} returned.',
  },
} satisfies Record<BatchAction, Text>;

/** Where a finished batch's evidence usually goes. */
function NextSteps({ batch: { id, status, progress, caseId } }: { batch: Batch }) {
  const t = useText();
  const isOpen = usePlatform().service.openServices.includes('notarization');
  const mayApply = mayCall(useAccount(), 'createJudicialOrder');
  const onlyReads = useCase(caseId).data?.access === 'read';
  if (onlyReads || status !== 'finished' || progress.complete + progress.gone + progress.partial === 0)
    return null;
  return (
    <p className="row">
      {isOpen && mayApply && (
        <Link to={withQuery(JUDICIAL_PAGES.notarization.start, { batchId: id, caseId })}>
          {t(TEXTS.notarize)}
        </Link>
      )}
      <Link to={withQuery(PAGES.newBundle, { batchId: id, caseId })}>{t(TEXTS.bundle)}</Link>
    </p>
  );
}

function ExtensionHint() {
  const t = useText();
  if (!mayCall(useAccount(), 'createApiKey')) return null;
  return (
    <p className="muted">
      {t(TEXTS.walled)} <Link to={PAGES.extension}>{t(TEXTS.toExtension)}</Link>
    </p>
  );
}

const LINKS = rowsTable('listBatchRows', {
  columns: [
    { name: 'place', width: 72, from: 'sm', render: ({ place }) => (place ? placeOf(place) : DASH) },
    NAME,
    { ...READING, from: 'xl' },
    STATUS,
    { name: 'warnings', label: TEXTS.reason, from: 'md', render: showWarnings },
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
  keyOf: (row) => JSON.stringify(row),
});

export function BatchLayout({ row: batch, details }: { row: Batch; details: ReactNode }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const tab = search.get('tab') === 'skipped' ? 'skipped' : 'links';
  const { id, status, slowedHosts, pending } = batch;
  const isRunning = status !== 'finished';
  const tabs = [
    { key: 'links', label: t(TEXTS.rows, { count: batch.total }) },
    { key: 'skipped', label: t(TEXTS.skipped, { count: batch.skipped }) },
  ];
  return (
    <>
      {pending && <Notice type="info" text={PENDING_TEXTS[pending.action]} values={{ rows: pending.rows }} />}
      {status === 'paused' && <Notice type="warning" text={TEXTS.paused} />}
      {slowedHosts.length > 0 && (
        <Notice type="info" text={TEXTS.slowed} values={{ hosts: slowedHosts.join(', ') }} />
      )}
      {flaggedCount(batch) > 0 && <CapturePrices />}
      {batch.progress.partial > 0 && <ExtensionHint />}
      <Card classNames={{ body: 'two-columns' }}>
        <div className="stack tight">
          <BatchProgress batch={batch} />
          <NextSteps batch={batch} />
          {isRunning && pending?.action !== 'cancel' && <p className="muted">{t(TEXTS.keepsRunning)}</p>}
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
          <Rows key={tab} list={LINKS} input={{ batchId: id }} isPolled={isRunning} />
        ) : (
          <Rows key={tab} list={SKIPPED} input={{ id }} />
        )}
      </Card>
    </>
  );
}
