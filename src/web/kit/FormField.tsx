import { Form, Input, InputNumber, type FormInstance, type FormRule } from 'antd';
import { isValidElement, type ElementType, type ReactNode } from 'react';
import { isBlank } from '#rules/format';
import { amountProblem, MAX_AMOUNT, readYuan } from '#rules/money';
import { typedFormat, type TypedFormat } from '#rules/typed-formats';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { RequestError } from '../api/request-error';
import { useText, type Translate } from '../locales/locale';
import type { AnyRow, Field, FieldData } from './field';
import { isEmpty, widgetOf } from './widgets';

const TEXT_BOXES: unknown[] = [Input, Input.TextArea, Input.Password, InputNumber];

function WithoutAriaRequired({ as: Control, ...props }: { as: ElementType }) {
  return <Control {...props} aria-required={undefined} />;
}

/** A form item marks its control as required. Selects and groups would put that on a wrapper, where ARIA forbids it. */
const asControl = (input: ReactNode) =>
  isValidElement<object>(input) && !TEXT_BOXES.includes(input.type) ? (
    <WithoutAriaRequired {...input.props} as={input.type as ElementType} />
  ) : (
    input
  );

function formatOf({ kind, minimum = 0, maximum = MAX_AMOUNT }: FieldData): TypedFormat | undefined {
  if (kind !== 'fen') return typedFormat(kind);
  const isWithin = (fen = NaN) => fen >= minimum && fen <= maximum;
  return {
    read: (typed) => (isWithin(readYuan(typed)) ? typed : undefined),
    problem: amountProblem(minimum, maximum),
  };
}

/** The contract's limits and formats, checked before the server has to. */
export function rulesOf({ data, required = data.required, rules = [] }: Field, t: Translate): FormRule[] {
  const { list, maxLength } = data;
  const format = formatOf(data);
  const checking =
    (isWrong: (text: string) => boolean, message: string) => (_rule: unknown, value: unknown) =>
      (list && !Array.isArray(value) ? [] : [value].flat()).some(
        (item) => typeof item === 'string' && item !== '' && isWrong(item),
      )
        ? Promise.reject(new Error(message))
        : Promise.resolve();
  return [
    { required, message: t(VALIDATION_TEXTS.required) },
    // A password may be anything, and a format has a message of its own.
    ...(required && !format && data.kind !== 'password'
      ? [{ validator: checking(isBlank, t(VALIDATION_TEXTS.required)) }]
      : []),
    {
      validator: checking(
        (text) => [...text].length > (maxLength ?? Infinity),
        t(VALIDATION_TEXTS.maxLength, { limit: maxLength ?? 0 }),
      ),
    },
    // Only on submit. While typing, a number is still too short, and a message on blur would move the button.
    ...(format
      ? [{ validateTrigger: [], validator: checking((text) => !format.read(text), t(format.problem)) }]
      : []),
    ...rules,
  ];
}

export function FormField({ field }: { field: Field }) {
  const t = useText();
  if (field.hidden) return null;
  if (field.item) return <field.item field={{ ...field, item: undefined }} />;
  const isCheckbox = field.data.kind === 'boolean';
  return (
    <Form.Item
      name={field.name}
      label={isCheckbox ? undefined : t(field.label)}
      valuePropName={isCheckbox ? 'checked' : 'value'}
      initialValue={
        (field.fromAddress && new URLSearchParams(location.search).get(field.name)) || field.initial
      }
      extra={field.help && t(field.help)}
      rules={rulesOf(field, t)}
    >
      {asControl(field.input ?? widgetOf(field).edit(field, t))}
    </Form.Item>
  );
}

export const FormFields = ({ fields }: { fields: Field[] }) =>
  fields.map((field) => <FormField key={field.name} field={field} />);

/** An empty value is left out, except in an edit, where it clears what was there. No format admits an empty text. */
export function valuesToInput(fields: Field[], values: AnyRow, isEdit: boolean): AnyRow {
  const entries = fields.flatMap((field) => {
    const value = values[field.name];
    if (isEmpty(value) && (!isEdit || formatOf(field.data))) return [];
    const widget = widgetOf(field);
    return [
      [
        field.name,
        field.toWire?.(value as never) ?? widget.toWire?.(value as never, field) ?? value,
      ] as const,
    ];
  });
  return Object.fromEntries(entries);
}

/** Puts the server's messages at their fields. False if there are none that this form can show. */
export function showAtFields(form: FormInstance, fields: Field[], error: unknown): boolean {
  const faults = error instanceof RequestError ? error.fieldErrors : [];
  const onPage = new Set(form.getFieldsError().map(({ name }) => name[0]));
  const marked = fields
    .filter(({ name, hidden }) => !hidden && onPage.has(name))
    .map(({ name }) => ({
      name,
      errors: faults.filter(({ field }) => field.split('.')[0] === name).map(({ message }) => message),
    }))
    .filter(({ errors }) => errors.length > 0);
  form.setFields(marked);
  if (marked[0]) form.scrollToField(marked[0].name, { focus: true, block: 'center' });
  return marked.length > 0;
}
