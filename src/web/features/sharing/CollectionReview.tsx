import { Collapse, Progress, Tag } from 'antd';
import type { ReactNode } from 'react';
import type { SelectionContents } from '#generated/types';
import { LoadError, NothingHere, Notice } from '../../kit';
import { useText } from '../../locales/locale';
import { DisclosureCard, DisclosureView } from './DisclosureView';
import { COLLECTION_TEXTS as TEXTS, SHARE_TEXTS } from './texts';
import { useDisclosures, type SharedRecord } from './use-disclosures';

function Disclosures({ shared }: { shared: SharedRecord[] }) {
  const t = useText();
  const first = shared.filter(({ sensitive }) => sensitive.length > 0);
  const rest = shared.filter(({ sensitive }) => sensitive.length === 0);
  const items = [...first, ...rest].map(({ record, disclosure, sensitive }) => ({
    key: record.id,
    label: (
      <span className="row">
        {record.name}
        {sensitive.map(({ label }) => (
          <Tag key={label.en} color="gold">
            {t(label)}
          </Tag>
        ))}
      </span>
    ),
    children: <DisclosureView disclosure={disclosure} />,
  }));
  return (
    <DisclosureCard>
      <p>{t(TEXTS.onlyThese, { count: shared.length })}</p>
      {first.length > 0 && <Notice type="warning" text={TEXTS.sensitive} values={{ count: first.length }} />}
      <div className="disclosures">
        <Collapse size="small" items={items} defaultActiveKey={items[0]?.key} />
      </div>
    </DisclosureCard>
  );
}

interface Props {
  contents: SelectionContents;
  /** The form. It is shown only once the sharer can see what every record would tell. */
  children: (attestationIds: string[]) => ReactNode;
}

export function CollectionReview({ contents, children }: Props) {
  const t = useText();
  const { shared, leftOut, progress, failure } = useDisclosures(contents);
  if (progress.done < progress.total) {
    const label = t(TEXTS.reading, progress);
    return (
      <div className="stack tight">
        <p>{label}</p>
        <Progress aria-label={label} percent={(100 * progress.done) / progress.total} showInfo={false} />
        {failure && <LoadError query={failure} />}
      </div>
    );
  }
  return (
    <div className="stack">
      {shared.length > 0 && <p className="muted">{t(SHARE_TEXTS.createAbout)}</p>}
      {leftOut.length > 0 && (
        <Notice type="info" text={TEXTS.leftOut} values={{ count: leftOut.length }}>
          <ul className="unshared" tabIndex={0}>
            {leftOut.map(({ record, reason }) => (
              <li key={record.id}>
                {record.name} · {reason}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {shared.length > 0 ? (
        <>
          <Disclosures shared={shared} />
          {children(shared.map(({ record }) => record.id))}
        </>
      ) : (
        <NothingHere text={TEXTS.nothing} />
      )}
    </div>
  );
}
