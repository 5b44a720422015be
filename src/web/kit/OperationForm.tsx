import { Alert, Button, Form } from 'antd';
import { useState } from 'react';
import type { DataOf, InputOf, OperationId } from '#rules/contract';
import type { Text } from '#rules/text';
import { call } from '../api/client';
import { errorMessageOf } from '../api/show-error';
import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { FormFields, showAtFields, valuesToInput } from './FormField';
import { useSingleFlight } from './use-single-flight';

interface Props<Id extends OperationId> {
  operation: Id;
  fields: Field[];
  fixed?: Partial<InputOf<Id>>;
  initial?: AnyRow;
  submit: Text;
  /** Marks the fields that may be left empty. */
  marksOptional?: boolean;
  onChange?: (values: AnyRow) => void;
  onDone: (result: DataOf<Id>, input: AnyRow) => unknown;
}

/** A form that is no resource's page, such as a sign-in. It needs no Refine, and shows a failure in place. */
export function OperationForm<Id extends OperationId>({
  operation,
  fields,
  fixed,
  initial,
  submit,
  marksOptional,
  onChange,
  onDone,
}: Props<Id>) {
  const t = useText();
  const [form] = Form.useForm<AnyRow>();
  const { isBusy, run } = useSingleFlight();
  const [problem, setProblem] = useState<string>();
  async function send(values: AnyRow) {
    setProblem(undefined);
    const input = { ...valuesToInput(fields, values, false), ...fixed };
    await onDone(await call(operation, input as InputOf<Id>), input);
  }
  const fail = (error: unknown) => showAtFields(form, fields, error) || setProblem(errorMessageOf(error));
  return (
    <Form
      form={form}
      className="operation-form"
      layout="vertical"
      size="large"
      requiredMark={marksOptional ? 'optional' : false}
      onValuesChange={(_changed, values) => onChange?.(values)}
      initialValues={initial}
      onFinish={(values) => run(() => send(values).catch(fail))}
    >
      <FormFields fields={fields} />
      <div className="stack">
        {problem && <Alert type="error" showIcon message={problem} />}
        <Button type="primary" htmlType="submit" block loading={isBusy}>
          {t(submit)}
        </Button>
      </div>
    </Form>
  );
}
