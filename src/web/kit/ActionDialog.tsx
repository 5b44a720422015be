import { useCustomMutation } from '@refinedev/core';
import { Form, Modal } from 'antd';
import { useLayoutEffect, useRef, useState } from 'react';
import type { Text } from '#rules/text';
import { showError } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import type { OperationMeta } from '../providers/data';
import type { Dialog } from './action';
import type { AnyRow } from './field';
import { FormFields, showAtFields, valuesToInput } from './FormField';
import { refreshData } from './use-actions';
import { useDialogFocus } from './use-dialog-focus';
import { useEditMerge } from './use-edit-merge';
import { useSingleFlight } from './use-single-flight';

interface Props {
  label: Text;
  dialog: Dialog;
  row: AnyRow;
  /** Sent with the form's values. */
  input: object;
  onClose: () => void;
}

export function ActionDialog({ label, dialog, row, input, onClose }: Props) {
  const { title = label, operation, fields, description, onDone, isDangerous, isWide } = dialog;
  const { isEdit = false, result: Result, done = !Result && (isEdit ? COMMON.saved : COMMON.done) } = dialog;
  const t = useText();
  const [form] = Form.useForm<AnyRow>();
  const { mutateAsync, mutation } = useCustomMutation();
  const { isBusy, run } = useSingleFlight();
  const merge = useEditMerge(fields);
  const [opened] = useState(row);
  const latest = useRef(row);
  useLayoutEffect(() => void (latest.current = row));
  const result = Result && mutation.data?.data;
  const focusProps = useDialogFocus(result ? 'content' : isDangerous ? 'cancel' : 'submit');

  async function close() {
    onClose();
    await refreshData();
  }

  /** The row comes from the page's list, which passes the reloaded row down one task later. */
  async function reloadRow() {
    await refreshData();
    await new Promise((resolve) => setTimeout(resolve));
    return latest.current;
  }

  async function submit(typed: AnyRow) {
    const values = isEdit ? merge(opened, typed, await reloadRow()) : typed;
    const whole = { ...valuesToInput(fields, values, isEdit), ...input };
    const { data } = await mutateAsync({
      url: operation,
      method: 'post',
      values: whole,
      meta: { operation } satisfies OperationMeta,
      successNotification: done ? { type: 'success', message: t(done) } : false,
    });
    await onDone?.(data as never);
    if (!Result) await close();
  }
  const fail = (error: unknown) => void (showAtFields(form, fields, error) || showError(error));

  const modal = { open: true, ...focusProps, title: t(title), maskClosable: false };

  if (result) {
    return (
      <Modal {...modal} footer={null} keyboard={false} onCancel={() => void close()}>
        <Result result={result as never} onDone={() => void close()} />
      </Modal>
    );
  }
  return (
    <Modal
      {...modal}
      width={isWide ? 860 : undefined}
      okText={t(isDangerous ? label : COMMON.send)}
      cancelText={t(COMMON.cancel)}
      confirmLoading={isBusy}
      okButtonProps={{ danger: isDangerous, htmlType: 'submit', form: 'dialog' }}
      onCancel={onClose}
    >
      <Form
        form={form}
        name="dialog"
        layout="vertical"
        initialValues={isEdit ? opened : undefined}
        onFinish={(values) => run(() => submit(values).catch(fail))}
      >
        {description && (
          <p className="muted spaced">
            {typeof description === 'function' ? t(description(row as never)) : t(description)}
          </p>
        )}
        <FormFields fields={fields} />
      </Form>
    </Modal>
  );
}
