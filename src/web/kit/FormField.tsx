import { Form, type FormInstance, type FormRule } from 'antd';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { RequestError } from '../api/request-error';
import { useText, type Translate } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { isEmpty, widgetOf } from './widgets';

/** The contract's limits, checked before the server has to. */
function rulesOf({ data, rules = [] }: Field, t: Translate): FormRule[] {
  const { required, list, maxLength } = data;
  const tooLong = (value: unknown) =>
    typeof value === 'string' && maxLength !== undefined && [...value].length > maxLength;
  const validator = (_rule: unknown, value: unknown) =>
    (list && !Array.isArray(value) ? [] : [value].flat()).some(tooLong)
      ? Promise.reject(new Error(t(VALIDATION_TEXTS.maxLength, { limit: maxLength ?? 0 })))
      : Promise.resolve();
  return [{ required, message: t(VALIDATION_TEXTS.required) }, { validator }, ...rules];
}

export function FormField({ field }: { field: Field }) {
  const t = useText();
  const isCheckbox = field.data.kind === 'boolean';
  return (
    <Form.Item
      name={field.name}
      label={isCheckbox ? undefined : t(field.label)}
      valuePropName={isCheckbox ? 'checked' : 'value'}
      extra={field.help && t(field.help)}
      rules={rulesOf(field, t)}
    >
      {field.input ?? widgetOf(field).edit(field, t)}
    </Form.Item>
  );
}

/** An empty value is left out, except in an edit, where it clears what was there. */
export function valuesToInput(fields: Field[], values: AnyRow, isEdit: boolean): AnyRow {
  const entries = fields.flatMap((field) => {
    const value = values[field.name];
    if (isEmpty(value) && !isEdit) return [];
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
  const marked = fields
    .map(({ name }) => ({
      name,
      errors: faults.filter(({ field }) => field.split('.')[0] === name).map(({ message }) => message),
    }))
    .filter(({ errors }) => errors.length > 0);
  form.setFields(marked);
  if (marked[0]) form.scrollToField(marked[0].name, { focus: true, block: 'center' });
  return marked.length > 0;
}
