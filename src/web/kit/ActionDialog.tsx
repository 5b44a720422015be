import { useCustomMutation } from '@refinedev/core';
import { Form, Modal } from 'antd';
import type { Text } from '#rules/text';
import { showError } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import type { OperationMeta } from '../providers/data';
import type { AnyRow } from './field';
import { FormField, showAtFields, valuesToInput } from './FormField';
import type { Dialog } from './resource';
import { refreshData } from './use-actions';

interface Props {
  title: Text;
  dialog: Dialog;
  row: AnyRow;
  onClose: () => void;
}

export function ActionDialog({
  title,
  dialog: { operation, fields, description, done },
  row,
  onClose,
}: Props) {
  const t = useText();
  const [form] = Form.useForm<AnyRow>();
  const { mutateAsync, mutation } = useCustomMutation();

  async function submit(values: AnyRow) {
    await mutateAsync({
      url: operation,
      method: 'post',
      values: { ...valuesToInput(fields, values, false), id: row.id },
      meta: { operation } satisfies OperationMeta,
      successNotification: { type: 'success', message: t(done) },
    });
    onClose();
    await refreshData();
  }

  const fail = (error: unknown) => void (showAtFields(form, fields, error) || showError(error));
  return (
    <Modal
      open
      title={t(title)}
      okText={t(COMMON.send)}
      cancelText={t(COMMON.cancel)}
      confirmLoading={mutation.isPending}
      maskClosable={false}
      onOk={form.submit}
      onCancel={onClose}
    >
      <Form
        form={form}
        name="dialog"
        layout="vertical"
        onFinish={(values) => void submit(values).catch(fail)}
      >
        {description && <p className="muted spaced">{t(description)}</p>}
        {fields.map((field) => (
          <FormField key={field.name} field={field} />
        ))}
      </Form>
    </Modal>
  );
}
