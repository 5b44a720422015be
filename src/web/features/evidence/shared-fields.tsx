// What the evidence resources have in common.
import { Radio, Select, type RadioGroupProps, type SelectProps } from 'antd';
import { enums } from '#generated/enums';
import type { Attestation } from '#generated/types';
import { useLoad } from '../../api/use-load';
import type { FilterProps } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { CASE_FILTER } from '../case-choice';
import { BulkBar } from '../selections';
import { ACTIONS } from './actions';
import { FilingCell, NameCell, NumberCell, ReadingCell, StatusTags } from './cells';
import { isRunning } from './states';
import { TEXTS } from './texts';

const useLabels = () => useLoad('listLabels', {}).data?.list ?? [];

function LabelsInput(props: SelectProps<string[]>) {
  const options = useLabels().map(({ label }) => ({ value: label }));
  return <Select {...props} mode="tags" options={options} notFoundContent={null} />;
}

/** Chooses one of the labels that are in use. */
export function LabelInput(props: SelectProps<string>) {
  const options = useLabels().map(({ label, count }) => ({ value: label, label: `${label} (${count})` }));
  return <Select {...props} showSearch options={options} />;
}

export function LabelFilter(props: FilterProps) {
  const name = useText()(FIELD_LABELS.label);
  return (
    <LabelInput
      {...props}
      className="filter-choice"
      allowClear
      aria-label={name}
      placeholder={name}
      popupMatchSelectWidth={false}
    />
  );
}

function DeviceInput(props: RadioGroupProps) {
  const t = useText();
  const options = enums.Device.map((value) => ({ value, label: t(ENUM_LABELS.Device[value]) }));
  return <Radio.Group {...props} defaultValue="desktop" options={options} />;
}

export const STATUS = {
  name: 'status',
  width: 110,
  render: (row: Attestation) => <StatusTags row={row} />,
} as const;

export const ROWS = { actions: ACTIONS, isBusy: isRunning };
export const SELECTABLE_ROWS = { ...ROWS, bulk: BulkBar };

const NUMBER = {
  name: 'no',
  width: 136,
  from: 'xxl',
  render: ({ no }: Attestation) => <NumberCell no={no} />,
} as const;
export const NAME = { name: 'name', render: (row: Attestation) => <NameCell row={row} /> } as const;
export const READING = {
  name: 'extracted',
  width: 180,
  from: 'md',
  render: (row: Attestation) => <ReadingCell row={row} />,
} as const;
export const FILING = {
  name: 'labels',
  label: TEXTS.filing,
  width: 168,
  from: 'md',
  render: (row: Attestation) => <FilingCell row={row} />,
} as const;
const ACTOR = { name: 'actorName', width: 120, from: 'xl' } as const;
export const CREATED = { name: 'createdAt', width: 128, from: 'sm', sortable: true } as const;
export const LAST_COLUMNS = [STATUS, ACTOR, CREATED] as const;

export const COLUMNS = [
  NAME,
  FILING,
  { name: 'duration', width: 84, from: 'xxl' },
  ...LAST_COLUMNS,
  NUMBER,
] as const;

export const READING_COLUMNS = [
  NAME,
  { ...READING, width: 150 },
  { ...FILING, width: 136, from: 'xl' },
  STATUS,
  { ...ACTOR, from: 'xxl' },
  CREATED,
  NUMBER,
] as const;

export const FILTERS_IN_CASE = [
  'status',
  { name: 'label', input: <LabelFilter /> },
  'createdFrom',
  'deleted',
] as const;

export const FILTERS = [CASE_FILTER, ...FILTERS_IN_CASE] as const;

export const NOTES = [{ name: 'labels', input: <LabelsInput />, help: TEXTS.labelsHelp }, 'remark'] as const;

export const ON_BEHALF_OF = { name: 'onBehalfOf', help: TEXTS.onBehalfHelp } as const;

export const CAPTURE_OPTIONS = [
  { name: 'device', input: <DeviceInput /> },
  { name: 'open', initial: true },
  'print',
] as const;

export const EDIT = {
  title: TEXTS.edit,
  description: TEXTS.editAbout,
  fields: ['name', ...NOTES],
} as const;
