import { HomeOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { enums } from '#generated/enums';
import type { Attestation, AttestationDetail } from '#generated/types';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { BarChart, listPage, LoadError, showPage, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { CaseLinks } from '../case-choice';
import { HolderName } from '../evidence-view';
import { AttestationLayout } from './attestation/AttestationLayout';
import { COLUMNS, FILTERS, ROWS, SELECTABLE_ROWS, STATUS } from './shared-fields';
import { TEXTS } from './texts';
import { FirstSteps } from './workbench/FirstSteps';
import { Overview } from './workbench/Overview';
import { WorkbenchStart } from './workbench/QuickStart';

const ACTIVITY_DAYS = 30;
const ACTIVITY_TITLE = {
  zh: '最近 {days} 天的保全',
  en: 'Preserved in the last {days} {days, plural, one {day} other {days}}',
};

function ActivityChart() {
  const t = useText();
  const query = useLoad('getActivity', {
    days: ACTIVITY_DAYS,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const days = query.data?.list ?? [];
  if (query.isError) return <LoadError query={query} />;
  if (days.every(({ counts }) => counts.length === 0)) return null;
  const series = enums.EvidenceType.map((type) => ({
    name: t(TYPE_TEXTS[type]),
    values: days.map(({ counts }) => counts.find((found) => found.type === type)?.count ?? 0),
  }));
  return (
    <Card>
      <BarChart
        title={t(ACTIVITY_TITLE, { days: ACTIVITY_DAYS })}
        labels={days.map(({ day }) => day)}
        series={series}
      />
    </Card>
  );
}

const isRecorded = ({ method }: Attestation) => method === 'remoteBrowser' || method === 'recordedHere';

/** Any other record's digests are folded away with its files. */
const isDigest = ({ method }: Attestation) => method === 'statedDigest';

/** One page for evidence of every type. */
export const SHOW = {
  title: ({ name }: AttestationDetail) => name,
  layout: AttestationLayout,
  fields: [
    'no',
    STATUS,
    { name: 'cases', render: ({ cases }: AttestationDetail) => <CaseLinks cases={cases} /> },
    'type',
    { name: 'method', label: TEXTS.method },
    'source',
    { name: 'finalUrl', when: ({ finalUrl, source }: AttestationDetail) => finalUrl !== source },
    'pasted',
    'httpStatus',
    'device',
    { name: 'holderName', render: (row: AttestationDetail) => <HolderName row={row} /> },
    'actorName',
    'onBehalfOf',
    'createdAt',
    { name: 'obtainedFrom', when: isRecorded },
    { name: 'obtainedUntil', when: isRecorded },
    'sealedAt',
    'bytes',
    { name: 'sha256', when: isDigest },
    { name: 'sm3', when: isDigest },
    'labels',
    'remark',
    'externalId',
  ],
  ...ROWS,
} as const;

/** Evidence of every type. Its list is the workbench. */
export const evidence: Resource = {
  name: 'evidence',
  title: TEXTS.workbench,
  icon: <HomeOutlined />,
  list: listPage('listAttestations', {
    route: PAGES.workbench,
    header: () => (
      <>
        <Overview />
        <WorkbenchStart />
      </>
    ),
    footer: ActivityChart,
    empty: FirstSteps,
    columns: COLUMNS,
    filters: ['q', 'type', ...FILTERS],
    ...SELECTABLE_ROWS,
  }),
  show: showPage('getAttestation', { route: PAGES.evidence, ...SHOW }),
};
