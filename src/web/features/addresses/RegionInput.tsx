import { Select } from 'antd';
import { useLoad } from '../../api/use-load';
import { LoadError, type Control } from '../../kit/plain';
import { useText } from '../../locales/locale';

const LEVELS = [
  { digits: 2, label: { zh: '省', en: 'Province' } },
  { digits: 4, label: { zh: '市', en: 'City' } },
  { digits: 6, label: { zh: '区县', en: 'District' } },
] as const;

/** The part of a division's code that names this level, if it goes that deep. */
function codeAt(id: string | undefined, digits: number) {
  return id && id.slice(digits - 2, digits) !== '00' ? id.slice(0, digits).padEnd(6, '0') : undefined;
}

/** The value is the code of the deepest division that has been chosen. */
export function RegionInput({ id, value, onChange }: Control<string>) {
  const t = useText();
  const [province, city] = [codeAt(value, 2), codeAt(value, 4)];
  const lists = [
    useLoad('listProvinces', {}),
    useLoad('listRegions', province ? { id: province } : undefined),
    useLoad('listRegions', city ? { id: city } : undefined),
  ];
  const failed = lists.find(({ isError }) => isError);
  if (failed) return <LoadError query={failed} />;
  return (
    <div className="row">
      {LEVELS.map(({ digits, label }, level) => (
        <Select
          key={digits}
          id={level === 0 ? id : undefined}
          style={{ flex: '1 1 150px', minWidth: 0 }}
          showSearch
          optionFilterProp="name"
          fieldNames={{ value: 'id', label: 'name' }}
          aria-label={t(label)}
          placeholder={t(label)}
          options={lists[level]?.data?.list}
          loading={lists[level]?.isLoading}
          value={lists[level]?.data && codeAt(value, digits)}
          onChange={(chosen: string) => onChange?.(chosen)}
        />
      ))}
    </div>
  );
}
