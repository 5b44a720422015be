import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Form } from 'antd';
import { useState } from 'react';
import type { DataOf, InputOf, OperationId } from '#rules/contract';
import type { Text } from '#rules/text';
import { call } from '../api/client';
import { faultOf } from '../api/show-error';
import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { FormFields, showAtFields, valuesToInput } from './FormField';
import { useIdempotencyKey } from './use-idempotency-key';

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
  const key = useIdempotencyKey();
  const [problem, setProblem] = useState<string>();
  const { mutate, isPending } = useMutation({
    async mutationFn(values: AnyRow) {
      setProblem(undefined);
      const input = { ...valuesToInput(fields, values, false), ...fixed };
      key.prepare(input);
      await onDone(await call(operation, input as InputOf<Id>, { idempotencyKey: key.current() }), input);
    },
    onError: (error) => showAtFields(form, fields, error) || setProblem(faultOf(error)),
  });
  return (
    <Form
      form={form}
      className="operation-form"
      layout="vertical"
      size="large"
      requiredMark={marksOptional ? 'optional' : false}
      onValuesChange={(_changed, values) => onChange?.(values)}
      initialValues={initial}
      onFinish={(values) => isPending || mutate(values)}
    >
      <FormFields fields={fields} />
      <div className="stack">
        {problem && <Alert type="error" showIcon message={problem} />}
        <Button type="primary" htmlType="submit" block loading={isPending}>
          {t(submit)}
        </Button>
      </div>
    </Form>
  );
}
