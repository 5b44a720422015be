import { Button, Tag, Timeline } from 'antd';
import { useState } from 'react';
import type { CustodyAction, CustodyEvent } from '#generated/types';
import { formatInstant } from '#rules/format';
import { describeOperatorAccess } from '#rules/operator-access';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { TEXTS } from './texts';

const MARKED = { zh: '可能非本人', en: 'Perhaps not the holder' };

const SHOWN_AT_FIRST = 6;
const SHOWS_DETAIL: CustodyAction[] = [
  'downloaded',
  'submitted',
  'withdrawn',
  'shared',
  'unshared',
  'viewedByShare',
  'downloadedByShare',
];

/** Newest first. */
export function Custody({ events }: { events: CustodyEvent[] }) {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const shown = [...events].reverse().slice(0, showsAll ? undefined : SHOWN_AT_FIRST);
  const items = shown.map(({ seq, at, event, actorName, detail, operatorAccess }) => ({
    // antd takes the key 0 for a missing one.
    key: String(seq),
    color: event === 'sealed' ? 'var(--stamp)' : operatorAccess ? 'orange' : 'gray',
    children: (
      <>
        {t(ENUM_LABELS.CustodyAction[event])}
        {SHOWS_DETAIL.includes(event) && detail && ` ${detail}`}
        {event === 'opened' && detail && t(TEXTS.reason, { reason: detail })}
        <p className="muted">
          {actorName ?? t(event.endsWith('ByShare') ? TEXTS.stranger : TEXTS.byPlatform)} ·{' '}
          {formatInstant(at)}
        </p>
        {operatorAccess && (
          <p>
            <Tag color="red">{t(MARKED)}</Tag>
            {t(describeOperatorAccess(operatorAccess))}
          </p>
        )}
      </>
    ),
  }));
  return (
    <>
      <Timeline items={items} />
      {shown.length < events.length && (
        <Button onClick={() => setShowsAll(true)}>{t(TEXTS.showAll, { count: events.length })}</Button>
      )}
    </>
  );
}
