import { Select, type SelectProps } from 'antd';
import type { Text } from '#rules/text';
import { messageOf } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

/** What is typed goes to the server as `q`, which takes no more than this. */
const MAX_TYPED = 100;

export type SearchSelectProps = Omit<SelectProps<string | undefined>, 'value' | 'onChange' | 'onSearch'> & {
  value?: string;
  onChange?: (value: string | undefined) => void;
};

interface Props extends SearchSelectProps {
  /** The search whose rows are the options. */
  query: { isPending: boolean; error: unknown };
  onSearch: (q: string | undefined) => void;
  /** The value's name, which the options may lack. */
  chosenName?: string;
  empty: Text;
}

/** Chooses one row by its id, among more than a page can hold. */
export function SearchSelect({ query, onSearch, onChange, chosenName, empty, ...rest }: Props) {
  const t = useText();
  return (
    <Select
      allowClear
      showSearch
      filterOption={false}
      loading={query.isPending}
      notFoundContent={query.error ? messageOf(query.error) : t(query.isPending ? COMMON.loading : empty)}
      labelRender={() => chosenName ?? t(COMMON.loading)}
      onSearch={(typed) => onSearch(typed.trim().slice(0, MAX_TYPED) || undefined)}
      onOpenChange={(isOpen) => isOpen || onSearch(undefined)}
      onChange={(value) => onChange?.(value)}
      {...rest}
    />
  );
}
