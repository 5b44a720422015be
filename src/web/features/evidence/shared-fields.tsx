// What the evidence resources have in common.
import type { Attestation } from '#generated/types';
import { DASH } from '#rules/format';
import { ACTIONS } from './actions';
import { isRunning } from './states';
import { NameCell, StatusTags } from './cells';
import { LabelFilter, LabelsInput } from './labels';
import { TEXTS } from './texts';

export const STATUS = {
  name: 'status',
  width: 110,
  render: (row: Attestation) => <StatusTags row={row} />,
} as const;

export const ROWS = { actions: ACTIONS, isBusy: isRunning };

export const COLUMNS = [
  {
    name: 'no',
    width: 136,
    from: 'xl',
    render: ({ no }: Attestation) => <span className="mono number-cell">{no}</span>,
  },
  { name: 'name', render: (row: Attestation) => <NameCell row={row} /> },
  { name: 'labels', width: 112, from: 'md' },
  {
    name: 'remark',
    width: 110,
    from: 'xl',
    render: ({ remark }: Attestation) => (
      <span className="two-lines" title={remark}>
        {remark || DASH}
      </span>
    ),
  },
  { name: 'duration', width: 92, from: 'xl' },
  STATUS,
  { name: 'actorName', width: 104, from: 'lg' },
  { name: 'createdAt', width: 128, from: 'sm', sortable: true },
] as const;

export const FILTERS = [
  'status',
  { name: 'label', input: <LabelFilter /> },
  'createdFrom',
  'deleted',
] as const;

export const NOTES = [{ name: 'labels', input: <LabelsInput />, help: TEXTS.labelsHelp }, 'remark'] as const;

export const ON_BEHALF_OF = { name: 'onBehalfOf', help: TEXTS.onBehalfHelp } as const;

export const EDIT = {
  title: TEXTS.edit,
  description: TEXTS.editAbout,
  loadWith: 'getAttestation',
  fields: ['name', ...NOTES],
} as const;
