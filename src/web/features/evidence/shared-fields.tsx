// What the evidence resources have in common.
import { Radio, Select, type RadioGroupProps, type SelectProps } from 'antd';
import { enums } from '#generated/enums';
import type { Attestation } from '#generated/types';
import { useLoad } from '../../api/use-load';
import type { FilterProps } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { ACTIONS } from './actions';
import { NameCell, NumberCell, ReadingCell, StatusTags, TwoLines } from './cells';
import { isRunning } from './states';
import { TEXTS } from './texts';

const useLabels = () => useLoad('listLabels', {}).data?.list ?? [];

function LabelsInput(props: SelectProps<string[]>) {
  const options = useLabels().map(({ label }) => ({ value: label }));
  return <Select {...props} mode="tags" options={options} notFoundContent={null} />;
}

export function LabelFilter(props: FilterProps) {
  const name = useText()(FIELD_LABELS.label);
  const options = useLabels().map(({ label, count }) => ({ value: label, label: `${label} (${count})` }));
  return (
    <Select
      {...props}
      className="filter-choice"
      allowClear
      showSearch
      aria-label={name}
      placeholder={name}
      options={options}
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
export const LAST_COLUMNS = [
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
  ...LAST_COLUMNS,
] as const;

export const READING_COLUMNS = [
  NUMBER,
  NAME,
  READING,
  { name: 'labels', width: 112, from: 'xxl' },
  ...LAST_COLUMNS,
] as const;

export const FILTERS = [
  'status',
  { name: 'label', input: <LabelFilter /> },
  'createdFrom',
  'deleted',
] as const;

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
