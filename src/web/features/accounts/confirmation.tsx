import { Button, Form } from 'antd';
import { useState } from 'react';
import * as fields from '#generated/fields';
import { fill, type Text } from '#rules/text';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { FormField, Loaded, resolveFields, type Field } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { CodeItem } from '../sign-in';

const TEXTS = {
  why: { zh: '用于确认是您本人。', en: 'To show that it is you.' },
  useCode: { zh: '改用短信验证码', en: 'Use an SMS code instead' },
  usePassword: { zh: '改用密码', en: 'Use the password instead' },
  codeTo: { zh: '发送到 {phone} 的验证码', en: 'Code sent to {phone}' },
} satisfies Record<string, Text>;

const [CODE] = resolveFields(fields.Confirmation, ['confirmCode']);

/** An account with neither password nor phone is asked for nothing, and the server wants a fresh login instead. */
function ConfirmationItem({ field }: { field: Field }) {
  const t = useText();
  const [prefersCode, setPrefersCode] = useState(false);
  return (
    <Loaded query={useLoad('getProfile', {})}>
      {({ hasPassword, phone }) => {
        const byCode = phone && (prefersCode || !hasPassword);
        return (
          <>
            {byCode && CODE ? (
              <CodeItem
                field={{ ...CODE, label: fill(TEXTS.codeTo, { phone }) }}
                ticket="confirmTicket"
                send={() => call('sendConfirmationCode', {})}
              />
            ) : (
              hasPassword && <FormField field={{ ...field, required: true, help: TEXTS.why }} />
            )}
            {phone && hasPassword && (
              <Button
                className="other-proof"
                type="link"
                size="small"
                onClick={() => setPrefersCode(!prefersCode)}
              >
                {t(byCode ? TEXTS.usePassword : TEXTS.useCode)}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

const BY_CODE = [
  { name: 'confirmCode', hidden: true },
  { name: 'confirmTicket', hidden: true },
] as const;

/** The fields of any operation that takes a Confirmation. */
export const CONFIRMATION = [{ name: 'currentPassword', item: ConfirmationItem }, ...BY_CODE] as const;

/** The confirmation fields, shown only after the field `name` has been changed to `value`. */
export function confirmationIf(name: string, value: string) {
  function Item({ field }: { field: Field }) {
    const form = Form.useFormInstance();
    const [initial] = useState(() => form.getFieldValue(name) as unknown);
    const current = Form.useWatch<unknown>(name, form);
    return current === value && initial !== value ? <ConfirmationItem field={field} /> : null;
  }
  return [{ name: 'currentPassword', item: Item }, ...BY_CODE] as const;
}
