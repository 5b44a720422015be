import { AutoComplete, Select, type SelectProps } from 'antd';
import { useLoad } from '../../../api/use-load';
import { LoadError, type Control } from '../../../kit/plain';
import { useText } from '../../../locales/locale';
import { LAWYER_TEXTS } from './texts';
export function FieldSelect(props: SelectProps) {
  const t = useText();
  const query = useLoad('listPracticeFields', {});
  if (query.isError) return <LoadError query={query} />;
  return (
    <Select
      allowClear
      loading={query.isPending}
      optionFilterProp="label"
      labelRender={({ label }) => label ?? t(LAWYER_TEXTS.withdrawnField)}
      options={query.data?.list.map(({ fid, name }) => ({ value: fid, label: t(name) }))}
      {...props}
    />
  );
}

/** Offers the directory's cities, so that one is not spelt in two ways. */
export function CityInput(props: Control<string>) {
  return (
    <AutoComplete
      filterOption
      options={useLoad('listLawyerCities', {}).data?.list.map(({ name }) => ({ value: name }))}
      {...props}
    />
  );
}
