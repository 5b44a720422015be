import { HomeOutlined } from '@ant-design/icons';
import type { Attestation, AttestationDetail } from '#generated/types';
import { PAGES } from '#rules/pages';
import { listPage, showPage, type Resource } from '../../kit';
import { HolderName } from '../exhibits';
import { AttestationLayout } from './attestation/AttestationLayout';
import { COLUMNS, FILTERS, ROWS, STATUS } from './shared-fields';
import { TEXTS } from './texts';
import { ActivityChart } from './workbench/ActivityChart';
import { FirstSteps } from './workbench/FirstSteps';
import { QuickStart } from './workbench/QuickStart';

const isRecorded = ({ method }: Attestation) => method === 'remoteBrowser' || method === 'recordedHere';

/** One page for evidence of every type. */
export const SHOW = {
  title: ({ name }: AttestationDetail) => name,
  layout: AttestationLayout,
  fields: [
    'no',
    STATUS,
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
    'sha256',
    'sm3',
    'labels',
    'remark',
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
    header: QuickStart,
    footer: ActivityChart,
    empty: FirstSteps,
    columns: COLUMNS,
    filters: ['q', 'type', ...FILTERS],
    ...ROWS,
  }),
  show: showPage('getAttestation', { route: PAGES.evidence, ...SHOW }),
};
