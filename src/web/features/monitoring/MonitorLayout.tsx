import { Alert, Card, Image, theme } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Coverage, Monitor, MonitorRun } from '#generated/types';
import { DASH, formatInstant } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { urlOf } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { BarChart, Loaded, Notice, refreshData, Rows, rowsTable } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { Findings } from './Findings';
import { COVERAGE_TEXTS, MONITOR_TEXTS } from './texts';
import './monitoring.css';

const CHARTED_RUNS = 60;

function CoverageSummary({ coverage }: { coverage: Coverage }) {
  const t = useText();
  const counts = Object.entries(COVERAGE_TEXTS).map(([name, text]) => ({
    name,
    text,
    count: coverage[name as keyof typeof COVERAGE_TEXTS] ?? 0,
  }));
  return counts
    .filter(({ name, count }) => count > 0 || name === 'pages')
    .map(({ text, count }) => t(text, { count }))
    .join(' · ');
}

const RUNS = rowsTable('listMonitorRuns', {
  columns: [
    { name: 'startedAt', width: 128 },
    {
      name: 'result',
      width: 150,
      colors: { running: 'processing', nothingNew: 'default', found: 'gold', failed: 'red' },
    },
    { name: 'findingCount', width: 90, from: 'sm' },
    {
      name: 'problem',
      label: MONITOR_TEXTS.detail,
      render: ({ problem, coverage }, t) =>
        problem ? t(problem) : coverage ? <CoverageSummary coverage={coverage} /> : DASH,
    },
  ],
});

function RunChart({ runs }: { runs: MonitorRun[] }) {
  const t = useText();
  const { token } = theme.useToken();
  const colors = {
    nothingNew: token.colorTextQuaternary,
    found: token.colorWarning,
    failed: token.colorError,
  };
  const ended = runs.filter(({ result }) => result !== 'running').reverse();
  const series = (['nothingNew', 'found', 'failed'] as const).map((result) => ({
    name: t(result === 'found' ? MONITOR_TEXTS.findings : ENUM_LABELS.RunResult[result]),
    color: colors[result],
    values: ended.map((run) => (result === 'found' ? run.findingCount : Number(run.result === result))),
  }));
  return (
    ended.length > 0 && (
      <BarChart
        title={t(MONITOR_TEXTS.lastRuns, { count: ended.length })}
        labels={ended.map(({ startedAt }) => formatInstant(startedAt))}
        series={series}
      />
    )
  );
}

function Subject({ monitor: { id, type, attestationId, nextRunAt } }: { monitor: Monitor }) {
  const t = useText();
  return (
    <Card
      title={t(MONITOR_TEXTS.subject)}
      extra={
        attestationId && (
          <Link to={linkTo(PAGES.evidence, { id: attestationId })}>{t(MONITOR_TEXTS.evidence)}</Link>
        )
      }
      classNames={{ body: 'stack tight' }}
    >
      <Loaded query={useLoad('getMonitorContent', { id, monitorType: type })}>
        {({ text, hasPicture, isPreserved, restless }) => (
          <>
            {hasPicture && (
              <div className="watched">
                <Image
                  width="100%"
                  src={`${urlOf('getMonitorPicture', { id })}#${type === 'website' ? nextRunAt : ''}`}
                  alt={t(MONITOR_TEXTS.subject)}
                />
              </div>
            )}
            {text && (
              <p className="watched multiline" tabIndex={0}>
                {text}
              </p>
            )}
            {text && type === 'website' && !isPreserved && (
              <Alert type="warning" message={t(MONITOR_TEXTS.noEarlier)} />
            )}
            {!text && !hasPicture && <p className="muted">{t(MONITOR_TEXTS.unread)}</p>}
            {restless.length > 0 && (
              <p className="watched muted multiline">{[t(MONITOR_TEXTS.restless), ...restless].join('\n')}</p>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function MonitorLayout({ row, details }: { row: Monitor; details: ReactNode }) {
  const t = useText();
  const { id, isRunning, failures, status } = row;
  const runs = useLoad('listMonitorRuns', { id, pageSize: CHARTED_RUNS }).data?.list ?? [];
  const { problem, coverage } = runs.find(({ result }) => result !== 'running') ?? {};
  const wasRunning = useRef(isRunning);
  useEffect(() => {
    if (wasRunning.current && !isRunning) void refreshData();
    wasRunning.current = isRunning;
  }, [isRunning]);

  return (
    <>
      {status === 'monitoring' && failures > 0 && problem && (
        <Notice type="warning" text={MONITOR_TEXTS.failing} values={{ count: failures }}>
          {t(problem)}
        </Notice>
      )}
      <div className="monitor-columns with-aside">
        <div className="stack">
          <Findings monitor={row} />
          <Card title={t(MONITOR_TEXTS.runs)} classNames={{ body: 'stack' }}>
            <RunChart runs={runs} />
            <Rows list={RUNS} input={{ id }} isPolled={isRunning} />
          </Card>
        </div>
        <div className="stack">
          {coverage && (
            <Card title={t(MONITOR_TEXTS.covered)} classNames={{ body: 'stack tight' }}>
              <p>
                <CoverageSummary coverage={coverage} />
              </p>
              {coverage.notes.map((note) => (
                <Alert key={note.en} type="warning" message={t(note)} />
              ))}
              <p className="muted">{t(MONITOR_TEXTS.onlyThese)}</p>
            </Card>
          )}
          <Card title={t(MONITOR_TEXTS.settings)}>{details}</Card>
          <Subject monitor={row} />
        </div>
      </div>
    </>
  );
}
