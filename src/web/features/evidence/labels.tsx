import { Select, type SelectProps } from 'antd';
import { useLoad } from '../../api/use-load';
import type { FilterProps } from '../../kit';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';

const useLabels = () => useLoad('listLabels', {}).data?.list ?? [];

export function LabelsInput(props: SelectProps<string[]>) {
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
