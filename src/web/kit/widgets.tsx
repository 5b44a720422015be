import { Checkbox, Input, InputNumber, Select, Tag, Typography, type InputProps } from 'antd';
import dayjs from 'dayjs';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { enums } from '#generated/enums';
import { DASH, formatDuration, formatInstant, formatNumber, formatSize } from '#rules/format';
import { splitLinks } from '#rules/links';
import { formatYuan, plainYuan, readYuan } from '#rules/money';
import { linkTo, withQuery } from '#rules/pages';
import type { Locale, Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { ENUM_LABELS } from '../locales/enums';
import { locale, useText, type Translate } from '../locales/locale';
import type { AnyRow, Control, Field } from './field';

/** A digest or a number, in monospace, with Copy. */
export const Code = ({ children }: { children: string }) => (
  <Typography.Text className="mono" copyable>
    {children}
  </Typography.Text>
);

interface Widget {
  show(value: never, field: Field, language: Locale): ReactNode;
  edit(field: Field, t: Translate): ReactElement;
  toWire?(value: never, field: Field): unknown;
}

function enumLabel({ data, choices }: Field, value: string): Text {
  const labels: Record<string, Record<string, Text>> = ENUM_LABELS;
  return (choices ?? labels[data.enum ?? ''])?.[value] ?? { zh: DASH, en: DASH };
}

export const choicesOf = (field: Field, t: Translate) =>
  (field.only ?? (field.data.enum ? enums[field.data.enum] : [])).map((value) => ({
    value,
    label: t(enumLabel(field, value)),
  }));

const text: Widget = {
  show: (value: string | string[]) =>
    Array.isArray(value) ? value.map((item) => <Tag key={item}>{item}</Tag>) : value,
  edit: ({ data }) => (data.list ? <Select mode="tags" open={false} /> : <Input />),
};

const code: Widget = {
  show: (value: string) => <Code>{value}</Code>,
  edit: () => <Input className="mono" spellCheck={false} />,
};

/** Its value starts as a number of fen, and becomes the typed text once it is edited. */
const YuanInput = ({ value, ...rest }: Omit<InputProps, 'value'> & { value?: number | string }) => (
  <Input
    {...rest}
    prefix="¥"
    inputMode="decimal"
    autoComplete="off"
    value={typeof value === 'number' ? plainYuan(value) : value}
  />
);

/** Its value starts as a UTC instant, and becomes a local time once it is edited. The browser refuses an incomplete time. */
const InstantInput = ({ id, value = '', onChange }: Control<string | undefined>) => (
  <Input
    id={id}
    type="datetime-local"
    min="2000-01-01T00:00"
    max="2999-12-31T23:59"
    value={value.endsWith('Z') ? dayjs(value).format('YYYY-MM-DDTHH:mm') : value}
    onChange={({ target }) => onChange?.(target.value || undefined)}
  />
);

const phone: Widget = { ...text, edit: () => <Input type="tel" autoComplete="tel" /> };

const number = (show: Widget['show']): Widget => ({
  show,
  edit: ({ data }) => <InputNumber min={data.minimum} max={data.maximum} />,
});

/** By the `kind` of the generated field data. Any other kind is shown as text. */
const WIDGETS: Record<string, Widget> = {
  code,
  digest: code,
  multiline: {
    show: (value: string) => <span className="multiline">{value}</span>,
    edit: () => <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} />,
  },
  password: { show: () => DASH, edit: () => <Input.Password autoComplete="current-password" /> },
  newPassword: { show: () => DASH, edit: () => <Input.Password autoComplete="new-password" /> },
  phone,
  contactPhone: phone,
  digits: { ...text, edit: () => <Input inputMode="numeric" autoComplete="one-time-code" /> },
  emailAddress: { ...text, edit: () => <Input inputMode="email" autoComplete="email" /> },
  identityNumber: { ...text, edit: () => <Input autoComplete="off" spellCheck={false} /> },
  link: {
    ...text,
    edit: ({ data }) =>
      data.list ? <Input.TextArea autoSize={{ minRows: 4, maxRows: 12 }} spellCheck={false} /> : <Input />,
    toWire: (value: string, { data }) => (data.list ? splitLinks(value) : value),
  },
  enum: {
    show: (value: string | string[], field, language) =>
      Array.isArray(value) ? (
        <span className="row tight">
          {value.map((item) => (
            <Tag key={item}>{enumLabel(field, item)[language]}</Tag>
          ))}
        </span>
      ) : field.colors ? (
        <Tag color={field.colors[value]}>{enumLabel(field, value)[language]}</Tag>
      ) : (
        enumLabel(field, value)[language]
      ),
    edit: (field, t) =>
      field.data.list ? (
        <Checkbox.Group className="choices" options={choicesOf(field, t)} />
      ) : (
        <Select options={choicesOf(field, t)} allowClear={!(field.required ?? field.data.required)} />
      ),
  },
  boolean: {
    show: (value: boolean, _field, language) => (value ? COMMON.yes : COMMON.no)[language],
    edit: ({ label }, t) => <Checkbox>{t(label)}</Checkbox>,
  },
  object: {
    ...text,
    show: (value: Text | Text[], _field, language) =>
      [value]
        .flat()
        .map((words) => words[language])
        .join(', '),
  },
  fen: {
    show: (value: number) => <span className="amount">{formatYuan(value)}</span>,
    edit: () => <YuanInput />,
    toWire: (value: number | string) => (typeof value === 'number' ? value : readYuan(value)),
  },
  date: { ...text, edit: () => <Input type="date" /> },
  instant: {
    show: (value: string) => <time dateTime={value}>{formatInstant(value)}</time>,
    edit: () => <InstantInput />,
    toWire: (value?: string) => value && new Date(value).toISOString(),
  },
  integer: number((value: number) => formatNumber(value, 0)),
  bytes: number((value: number) => formatSize(value)),
  seconds: number((value: number, _field, language) => formatDuration(value, language)),
};

export const widgetOf = ({ data }: Field): Widget => WIDGETS[data.kind] ?? text;

export const isEmpty = (value: unknown) =>
  value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** A route without a place for the id takes it in the query. */
const addressOf = (route: string, id: string) =>
  route.endsWith('/:id') ? linkTo(route as `${string}/:id`, { id }) : withQuery(route, { id });

export function FieldValue({ field, row }: { field: Field; row: AnyRow }): ReactNode {
  const t = useText();
  const language = locale.useValue();
  const { name, render, linksTo } = field;
  const byWidget = () =>
    isEmpty(row[name]) ? DASH : widgetOf(field).show(row[name] as never, field, language);
  const shown = render ? render(row, t) : byWidget();
  return linksTo ? <Link to={addressOf(linksTo, String(row.id))}>{shown}</Link> : shown;
}

function LinesInput({ id, value, onChange }: Control<string[]>) {
  return (
    <Input.TextArea
      id={id}
      autoSize={{ minRows: 3 }}
      value={value?.join('\n')}
      onChange={({ target }) => onChange?.(target.value.split('\n'))}
    />
  );
}

/** For a field that is a list of texts, typed one on each line. */
export const LINES = {
  input: <LinesInput />,
  toWire: (lines: string[] = []) => [...new Set(lines.map((line) => line.trim()).filter(Boolean))],
};
