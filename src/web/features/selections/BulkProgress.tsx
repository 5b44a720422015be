import { useQuery } from '@tanstack/react-query';
import { Alert, Progress } from 'antd';
import { useEffect } from 'react';
import { Link } from 'react-router';
import type { BulkAction } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { POLL_MS } from '../../constants';
import { LoadError, refreshData } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { withStorage } from '../../preferences';
import { TEXTS, VERB_TEXTS } from './texts';

const isFinished = ({ done, total }: BulkAction) => done >= total;

const CLOSED_KEY = 'closedBulkActions';
const closedIds = () => withStorage((storage) => storage.getItem(CLOSED_KEY))?.split(' ') ?? [];
const rememberClosed = (id: string) =>
  withStorage((storage) => storage.setItem(CLOSED_KEY, [id, ...closedIds()].slice(0, 100).join(' ')));

const hasNews = (action: BulkAction) => !isFinished(action) || action.leftOutCount > 0;

function LeftOut({ action: { leftOut, leftOutCount } }: { action: BulkAction }) {
  const t = useText();
  return (
    <ul className="left-out" tabIndex={0}>
      {leftOut.map(({ id, no, reason }) => (
        <li key={id}>
          <p>
            {no ? <Link to={linkTo(PAGES.evidence, { id })}>{no}</Link> : t(TEXTS.unnamed)} · {t(reason)}
          </p>
        </li>
      ))}
      {leftOutCount > leftOut.length && (
        <li>{t(TEXTS.moreLeftOut, { count: leftOutCount - leftOut.length })}</li>
      )}
    </ul>
  );
}

/** Follows an action to its end, and then says how it went until it is closed. */
function OneAction({ first }: { first: BulkAction }) {
  const t = useText();
  const query = useQuery({
    queryKey: ['bulkAction', first.id],
    queryFn: () => call('getBulkAction', { id: first.id }, { background: true }),
    initialData: first,
    staleTime: Infinity,
    refetchInterval: ({ state: { data = first } }) => !isFinished(data) && POLL_MS,
  });
  const action = query.data;
  const { done, total, leftOutCount } = action;
  const hasEnded = isFinished(action);
  useEffect(() => void (hasEnded && refreshData()), [hasEnded]);

  const verb = VERB_TEXTS[action.verb];
  if (!hasEnded) {
    const label = t(TEXTS.progress, { verb, done, total });
    return (
      <div>
        <p>
          {label} <span className="muted">{t(TEXTS.keepsRunning)}</span>
        </p>
        <Progress aria-label={label} percent={(100 * done) / total} showInfo={false} />
        {query.isError && <LoadError query={query} />}
      </div>
    );
  }
  const isWhole = leftOutCount === 0;
  const counts = { verb, count: total - leftOutCount, leftOut: leftOutCount };
  return (
    <Alert
      showIcon
      closable={{ closeIcon: true, 'aria-label': t(COMMON.close) }}
      onClose={() => rememberClosed(action.id)}
      type={isWhole ? 'success' : 'warning'}
      message={t(isWhole ? TEXTS.finished : TEXTS.finishedPartly, counts)}
      description={!isWhole && <LeftOut action={action} />}
    />
  );
}

/** The actions that were running or had left something out when the list opened, and those `started` since. */
export function BulkProgress({ started }: { started: BulkAction[] }) {
  // If this fails, the list is of use all the same, and the actions go on.
  const earlier = useQuery({
    queryKey: ['bulkActions'],
    async queryFn() {
      const { list } = await call('listBulkActions', {}, { background: true });
      return list.filter((action) => hasNews(action) && !closedIds().includes(action.id));
    },
    staleTime: Infinity,
    gcTime: 0,
  }).data;
  const all = new Map([...(earlier ?? []), ...started].map((action) => [action.id, action]));
  return [...all.values()].map((action) => <OneAction key={action.id} first={action} />);
}

/** A new action replaces the notices of those that ended with nothing to report. */
export const withStarted = (actions: BulkAction[], action: BulkAction) => [
  ...actions.filter(hasNews),
  action,
];
