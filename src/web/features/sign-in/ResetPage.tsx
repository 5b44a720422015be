import { Button } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import * as fields from '#generated/fields';
import { PAGES } from '#rules/pages';
import { toast } from '../../api/show-error';
import { OperationForm, resolveFields, type AnyRow } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { phoneAndCode } from './code-fields';
import { SignInFrame } from './SignInFrame';
import { SIGN_IN_TEXTS as TEXTS } from './texts';

const CODE_FIELDS = resolveFields(fields.PasswordReset, phoneAndCode('sendResetCode'));
const PASSWORD_FIELDS = resolveFields(fields.PasswordReset, ['newPassword']);

export default function ResetPage() {
  const t = useText();
  const navigate = useNavigate();
  const [proof, setProof] = useState<AnyRow>();

  function finish() {
    toast('success', t(TEXTS.resetDone));
    return navigate(PAGES.login, { replace: true });
  }

  return (
    <SignInFrame title={TEXTS.reset}>
      <p className="muted">{t(TEXTS.resetAbout)}</p>
      {proof ? (
        <OperationForm
          key="password"
          operation="resetPassword"
          fields={PASSWORD_FIELDS}
          fixed={proof}
          submit={TEXTS.reset}
          onDone={finish}
        />
      ) : (
        <OperationForm
          operation="checkCode"
          fields={CODE_FIELDS}
          fixed={{ purpose: 'reset' }}
          submit={TEXTS.next}
          onDone={(_result, { purpose: _purpose, ...checked }) => setProof(checked)}
        />
      )}
      <div className="row apart">
        <Link to={PAGES.login}>{t(TEXTS.toSignIn)}</Link>
        {proof && (
          <Button type="link" onClick={() => setProof(undefined)}>
            {t(COMMON.back)}
          </Button>
        )}
      </div>
    </SignInFrame>
  );
}
