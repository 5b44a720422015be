import { useMutation } from '@tanstack/react-query';
import { Button, Form, Input, Space } from 'antd';
import { useEffect, useId, useState } from 'react';
import type { SentCode } from '#generated/types';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { errorMessageOf } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { rulesOf, type Field } from '../../kit/plain';
import { useText } from '../../locales/locale';

const TEXTS = {
  send: { zh: '获取验证码', en: 'Send a code' },
  again: { zh: '{seconds} 秒后重发', en: 'Again in {seconds} s' },
  sent: { zh: '验证码已发送。', en: 'The code has been sent.' },
  askFirst: { zh: '请先获取验证码。', en: 'Ask for a code first.' },
  console: {
    zh: '本平台未接入短信服务，验证码显示在服务器的控制台上，请向运营者索取。',
    en: "This platform sends no SMS. The code appears on the server's console, so ask the operator for it.",
  },
} satisfies Record<string, Text>;

function useCountdown() {
  const [until, setUntil] = useState(0);
  const [now, setNow] = useState(0);
  const left = Math.max(0, Math.ceil((until - now) / 1000));
  useEffect(() => {
    const timer = left > 0 ? setInterval(() => setNow(Date.now()), 500) : undefined;
    return () => clearInterval(timer);
  }, [left]);
  function start(seconds: number) {
    setNow(Date.now());
    setUntil(Date.now() + seconds * 1000);
  }
  return { left, start };
}

interface CodeOptions {
  /** The hidden field that takes the code's ticket. */
  ticket: string;
  /** The field that names where the code goes, if the user types that. */
  to?: 'phone' | 'email';
  send: (recipient: string) => Promise<SentCode>;
}

export function CodeItem({ field, ticket, to, send }: CodeOptions & { field: Field }) {
  const t = useText();
  const form = Form.useFormInstance<Record<string, string>>();
  const id = useId();
  const { left, start } = useCountdown();
  const isConsole = useLoad('getSignInWays', to === 'email' ? undefined : {}).data?.smsChannel === 'console';

  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: send,
    onSuccess({ code, resendSeconds }) {
      form.setFields([
        { name: ticket, value: code },
        { name: field.name, errors: [] },
      ]);
      start(resendSeconds);
    },
    onError: (error) => form.setFields([{ name: field.name, errors: [errorMessageOf(error)] }]),
  });
  const ask = () =>
    void form.validateFields(to ? [to] : []).then(
      (values) => mutate(values[to ?? ''] ?? ''),
      () => undefined,
    );
  const hasTicket = (_rule: unknown, code?: string) =>
    code && !form.getFieldValue(ticket) ? Promise.reject(new Error(t(TEXTS.askFirst))) : Promise.resolve();

  return (
    <Form.Item
      label={t(field.label)}
      htmlFor={id}
      required
      extra={isConsole ? t(TEXTS.console) : isSuccess && t(TEXTS.sent)}
    >
      <Space.Compact block>
        <Form.Item
          name={field.name}
          noStyle
          rules={[...rulesOf({ ...field, required: true }, t), { validator: hasTicket, validateTrigger: [] }]}
        >
          <Input id={id} inputMode="numeric" autoComplete="one-time-code" />
        </Form.Item>
        <Button loading={isPending} disabled={left > 0} onClick={ask}>
          {left > 0 ? t(TEXTS.again, { seconds: left }) : t(TEXTS.send)}
        </Button>
      </Space.Compact>
      <Form.Item name={ticket} hidden noStyle>
        <Input type="hidden" />
      </Form.Item>
    </Form.Item>
  );
}

/** A phone, and the code that this operation sends to it. */
export const phoneAndCode = (
  operation: 'sendSignInCode' | 'sendRegistrationCode' | 'sendResetCode' | 'sendPhoneCode',
) =>
  [
    { name: 'phone', required: true },
    {
      name: 'smsCode',
      item: ({ field }: { field: Field }) => (
        <CodeItem field={field} ticket="codeTicket" to="phone" send={(phone) => call(operation, { phone })} />
      ),
    },
    { name: 'codeTicket', hidden: true },
  ] as const;
