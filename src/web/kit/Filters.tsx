import { Checkbox, DatePicker, Input, Select } from 'antd';
import dayjs from 'dayjs';
import { cloneElement, useState } from 'react';
import { dayRange } from '#rules/dates';
import { useText } from '../locales/locale';
import type { Field } from './field';
import { KIT_TEXTS } from './texts';
import { choicesOf } from './widgets';

/** A filter's value is the text that the URL keeps. A range of days is `first_last`. */
export type FilterValues = Record<string, string | undefined>;

const daysIn = (value: string | undefined) => {
  const [first = '', last = ''] = value?.split('_') ?? [];
  return [first, last].every((day) => dayjs(day).format('YYYY-MM-DD') === day)
    ? ([first, last] as const)
    : undefined;
};

/** The operation's input. An instant named `xFrom` is one end of a range whose other is `xBefore`. */
export function filtersToInput(fields: Field[], values: Record<string, unknown>): object {
  const entries = fields.flatMap(({ name, data }): [string, unknown][] => {
    const value = values[name];
    if (typeof value !== 'string' || value === '') return [];
    if (data.kind === 'boolean') return [[name, value === 'true']];
    if (data.kind !== 'instant') return [[name, value]];
    const days = daysIn(value);
    const range = days && dayRange(...days);
    return range
      ? [
          [name, range.from],
          [name.replace(/From$/, 'Before'), range.before],
        ]
      : [];
  });
  return Object.fromEntries(entries);
}

export interface FilterProps {
  value?: string;
  onChange?: (value: string | undefined) => void;
}

function SearchBox({ label, value = '', onChange }: FilterProps & { label: string }) {
  const [draft, setDraft] = useState({ basis: value, typed: value });
  if (draft.basis !== value) setDraft({ basis: value, typed: value });
  return (
    <Input.Search
      className="filter-search"
      allowClear
      aria-label={label}
      placeholder={label}
      value={draft.typed}
      onChange={({ target }) => setDraft({ basis: value, typed: target.value })}
      onSearch={(typed) => onChange?.(typed)}
    />
  );
}

function Filter({ field, value, onChange }: FilterProps & { field: Field }) {
  const t = useText();
  const label = t(field.label);
  if (field.input) return cloneElement(field.input, { value, onChange } as object);
  switch (field.data.kind) {
    case 'enum':
      return (
        <Select
          className="filter-choice"
          allowClear
          aria-label={label}
          placeholder={label}
          options={choicesOf(field, t)}
          popupMatchSelectWidth={false}
          {...{ value, onChange }}
        />
      );
    case 'boolean':
      return (
        <Checkbox
          checked={value === 'true'}
          onChange={({ target }) => onChange?.(target.checked ? 'true' : undefined)}
        >
          {label}
        </Checkbox>
      );
    case 'instant': {
      const days = daysIn(value);
      return (
        <DatePicker.RangePicker
          className="filter-days"
          placeholder={[t(KIT_TEXTS.firstDay), t(KIT_TEXTS.lastDay)]}
          value={days ? [dayjs(days[0]), dayjs(days[1])] : null}
          onChange={(dates, texts) => onChange?.(dates ? texts.join('_') : undefined)}
        />
      );
    }
    default:
      return <SearchBox {...{ label, value, onChange }} />;
  }
}

export function Filters({
  fields,
  values,
  onChange,
}: {
  fields: Field[];
  values: FilterValues;
  onChange: (values: FilterValues) => void;
}) {
  return (
    <div className="row" role="search">
      {fields.map((field) => (
        <Filter
          key={field.name}
          field={field}
          value={values[field.name]}
          onChange={(value) => onChange({ ...values, [field.name]: value })}
        />
      ))}
    </div>
  );
}
