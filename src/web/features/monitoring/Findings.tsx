import { Card, Pagination, Segmented, Tag } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Finding, Monitor } from '#generated/types';
import { formatInstant } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { POLL_MS } from '../../constants';
import { Actions, actionsOn, Loaded, NothingHere, Notice, type Action } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { useCase } from '../case-choice';
import { CapturePrices, evidenceLink, isRunning, StatusTags } from '../evidence';
import { SideBySide } from './SideBySide';
import { MONITOR_TEXTS } from './texts';

const PAGE_ROWS = 10;
const LISTS = {
  website: 'listPageFindings',
  article: 'listArticleFindings',
  picture: 'listPictureFindings',
} as const;

const isPreservable = ({ evidence, isOutdated }: Finding) =>
  !isOutdated && (!evidence || evidence.status === 'failed' || evidence.status === 'cancelled');

const preserveAction = (label: Text, list: Finding[]): Action<object> => ({
  label,
  prominent: true,
  operation: 'preserveFindings',
  input: () => ({ findingIds: list.map(({ id }) => id) }),
  done: MONITOR_TEXTS.preserving,
});

const DISMISS_AND_RESTORE: Action<Finding>[] = [
  {
    label: MONITOR_TEXTS.dismiss,
    prominent: true,
    when: ({ isDismissed }) => !isDismissed,
    operation: 'dismissFinding',
    done: MONITOR_TEXTS.dismissed,
    undo: 'restoreFinding',
  },
  {
    label: MONITOR_TEXTS.restore,
    prominent: true,
    when: ({ isDismissed }) => isDismissed,
    operation: 'restoreFinding',
  },
];

function FindingView({ finding, mayChange }: { finding: Finding; mayChange: boolean }) {
  const t = useText();
  const {
    kind,
    url,
    title,
    foundAt,
    copiedPercent,
    similarity,
    isMirrored,
    evidence,
    earlierEvidenceId,
    problem,
  } = finding;
  const actions = actionsOn([
    ...(isPreservable(finding) ? [preserveAction(MONITOR_TEXTS.preserve, [finding])] : []),
    ...DISMISS_AND_RESTORE,
  ]);
  return (
    <article className="finding stack tight">
      <div className="row">
        <Tag color={kind === 'takeDown' ? 'red' : 'gold'}>{t(ENUM_LABELS.FindingKind[kind])}</Tag>
        {copiedPercent !== undefined && <b>{t(MONITOR_TEXTS.copied, { percent: copiedPercent })}</b>}
        {similarity !== undefined && <b>{t(MONITOR_TEXTS.similar, { percent: similarity })}</b>}
        {isMirrored && <Tag>{t(MONITOR_TEXTS.mirrored)}</Tag>}
        <span className="muted">{formatInstant(foundAt)}</span>
      </div>
      <p>
        {title}{' '}
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
      </p>
      <SideBySide finding={finding} />
      {problem && (
        <Notice type="warning" text={MONITOR_TEXTS.notPreserved}>
          {t(problem)}
        </Notice>
      )}
      <div className="row">
        {evidence ? (
          <>
            <StatusTags row={evidence} />
            <Link to={evidenceLink(evidence)}>{t(MONITOR_TEXTS.evidence)}</Link>
          </>
        ) : (
          !problem && <Tag>{t(finding.isOutdated ? MONITOR_TEXTS.outdated : MONITOR_TEXTS.notPreserved)}</Tag>
        )}
        {earlierEvidenceId && (
          <Link to={linkTo(PAGES.evidence, { id: earlierEvidenceId })}>{t(MONITOR_TEXTS.earlier)}</Link>
        )}
        {mayChange && <Actions quiet actions={actions} row={finding} />}
      </div>
    </article>
  );
}

export function Findings({
  monitor: { id, caseId, type, findingCount, isRunning: isChecking },
}: {
  monitor: Monitor;
}) {
  const t = useText();
  const [{ isDismissed, page }, show] = useState({ isDismissed: false, page: 1 });
  const mayChange = useCase(caseId).data?.access !== 'read';
  const input = { id, isDismissed, page, pageSize: PAGE_ROWS };
  const shown = useLoad(LISTS[type], input).data;
  const isBehind = shown && !isDismissed && shown.total !== findingCount;
  const isPolled =
    isChecking || isBehind || shown?.list.some(({ evidence }) => evidence && isRunning(evidence));
  const query = useLoad(LISTS[type], input, isPolled ? POLL_MS : undefined);
  const options = [
    { value: false, label: t(MONITOR_TEXTS.open) },
    { value: true, label: t(MONITOR_TEXTS.dismissed) },
  ];
  return (
    <Card
      title={t(MONITOR_TEXTS.findings)}
      extra={
        <Segmented
          aria-label={t(MONITOR_TEXTS.findings)}
          options={options}
          value={isDismissed}
          onChange={(value) => show({ isDismissed: value, page: 1 })}
        />
      }
      classNames={{ body: 'stack' }}
    >
      <Loaded query={query}>
        {({ list, total }) => {
          const due = mayChange ? list.filter(isPreservable) : [];
          if (total === 0)
            return <NothingHere text={isDismissed ? MONITOR_TEXTS.noneDismissed : MONITOR_TEXTS.none} />;
          return (
            <>
              <p className="muted">{t(MONITOR_TEXTS.notEvidence)}</p>
              {due.length > 0 && <CapturePrices />}
              {due.length > 1 && (
                <div>
                  <Actions
                    actions={[preserveAction(fill(MONITOR_TEXTS.preserveAll, { count: due.length }), due)]}
                    row={{}}
                  />
                </div>
              )}
              {list.map((finding) => (
                <FindingView key={finding.id} {...{ finding, mayChange }} />
              ))}
              <Pagination
                current={page}
                pageSize={PAGE_ROWS}
                total={total}
                showSizeChanger={false}
                hideOnSinglePage={page === 1}
                onChange={(next) => show({ isDismissed, page: next })}
              />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
