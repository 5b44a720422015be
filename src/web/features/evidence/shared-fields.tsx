// What the evidence resources have in common.
import type { Attestation } from '#generated/types';
import { ACTIONS } from './actions';
import { isRunning } from './states';
import { NameCell, NumberCell, ReadingCell, StatusTags, TwoLines } from './cells';
import { DeviceInput } from './DeviceInput';
import { LabelFilter, LabelsInput } from './labels';
import { TEXTS } from './texts';

export const STATUS = {
  name: 'status',
  width: 110,
  render: (row: Attestation) => <StatusTags row={row} />,
} as const;

export const ROWS = { actions: ACTIONS, isBusy: isRunning };

const NUMBER = {
  name: 'no',
  width: 136,
  from: 'xl',
  render: ({ no }: Attestation) => <NumberCell no={no} />,
} as const;
export const NAME = { name: 'name', render: (row: Attestation) => <NameCell row={row} /> } as const;
export const READING = {
  name: 'extracted',
  width: 180,
  from: 'md',
  render: (row: Attestation) => <ReadingCell row={row} />,
} as const;
export const ENDING = [
  STATUS,
  { name: 'actorName', width: 120, from: 'lg' },
  { name: 'createdAt', width: 128, from: 'sm', sortable: true },
] as const;

export const COLUMNS = [
  NUMBER,
  NAME,
  { name: 'labels', width: 112, from: 'md' },
  {
    name: 'remark',
    width: 110,
    from: 'xxl',
    render: ({ remark }: Attestation) => <TwoLines text={remark} />,
  },
  { name: 'duration', width: 92, from: 'xxl' },
  ...ENDING,
] as const;

export const READING_COLUMNS = [
  NUMBER,
  NAME,
  READING,
  { name: 'labels', width: 112, from: 'xxl' },
  ...ENDING,
] as const;

export const FILTERS = [
  'status',
  { name: 'label', input: <LabelFilter /> },
  'createdFrom',
  'deleted',
] as const;

export const NOTES = [{ name: 'labels', input: <LabelsInput />, help: TEXTS.labelsHelp }, 'remark'] as const;

export const ON_BEHALF_OF = { name: 'onBehalfOf', help: TEXTS.onBehalfHelp } as const;

export const CAPTURE_OPTIONS = [{ name: 'device', input: <DeviceInput /> }, 'print'] as const;

export const EDIT = {
  title: TEXTS.edit,
  description: TEXTS.editAbout,
  loadWith: 'getAttestation',
  fields: ['name', ...NOTES],
} as const;
