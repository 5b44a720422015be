import { HomeOutlined } from '@ant-design/icons';
import { listPage, showPage, type Resource } from '../../kit';
import { AttestationLayout } from './attestation/AttestationLayout';
import { HolderName } from './attestation/HolderName';
import { COLUMNS, FILTERS, ROWS, STATUS } from './shared-fields';
import { TEXTS } from './texts';
import { ActivityChart } from './workbench/ActivityChart';
import { FirstSteps } from './workbench/FirstSteps';
import { QuickStart } from './workbench/QuickStart';

/** Evidence of every type. Its list is the workbench, and its show page serves the other evidence resources too. */
export const evidence: Resource = {
  name: 'evidence',
  title: TEXTS.workbench,
  icon: <HomeOutlined />,
  list: listPage('listAttestations', {
    route: '/browse',
    header: QuickStart,
    footer: ActivityChart,
    empty: FirstSteps,
    columns: COLUMNS,
    filters: ['q', 'type', ...FILTERS],
    ...ROWS,
  }),
  show: showPage('getAttestation', {
    route: '/attestation/:id',
    title: ({ name }) => name,
    layout: AttestationLayout,
    fields: [
      'no',
      STATUS,
      'type',
      'source',
      { name: 'finalUrl', when: ({ finalUrl, source }) => finalUrl !== source },
      'pasted',
      'httpStatus',
      'device',
      { name: 'holderName', render: (row) => <HolderName row={row} /> },
      'actorName',
      'onBehalfOf',
      'createdAt',
      'sealedAt',
      'bytes',
      'sha256',
      'sm3',
      'labels',
      'remark',
    ],
    ...ROWS,
  }),
};
