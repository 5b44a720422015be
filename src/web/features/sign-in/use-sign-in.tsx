import { Input } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import * as fields from '#generated/fields';
import type { SignInResult } from '#generated/types';
import { PAGES, SITE_PATH } from '#rules/pages';
import { beginLogin } from '../../api/session';
import { Notice, OperationForm, resolveFields } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { SignInFrame } from './SignInFrame';
import { AGREED, HOLDER_NAME } from './registration-fields';
import { SIGN_IN_TEXTS as TEXTS } from './texts';

const TOTP_FIELDS = resolveFields(fields.SecondFactor, [
  {
    name: 'totp',
    help: TEXTS.totpHelp,
    input: <Input autoFocus inputMode="numeric" autoComplete="one-time-code" />,
  },
]);
const REGISTRATION_FIELDS = resolveFields(fields.ThirdPartyRegistration, [HOLDER_NAME, 'invitation', AGREED]);

const safeDestination = (to: string | null | undefined) =>
  to && to !== '/' && SITE_PATH.test(to) ? to : PAGES.workbench;

/** Every sign-in method passes its result to `finishSignIn`. `step` is the page to show instead while more is needed. */
export function useSignIn(to: string | null | undefined) {
  const t = useText();
  const navigate = useNavigate();
  const [pending, setPending] = useState<SignInResult>();

  async function finishSignIn(result: SignInResult) {
    if (!result.token) return setPending(result);
    beginLogin(result.token);
    await navigate(safeDestination(to), { replace: true });
  }

  const form = { fixed: { stepTicket: pending?.stepTicket }, onDone: finishSignIn };
  const back = (
    <Link to={PAGES.login} onClick={() => setPending(undefined)}>
      {t(TEXTS.toSignIn)}
    </Link>
  );
  const step =
    pending?.step === 'secondFactor' ? (
      <SignInFrame title={TEXTS.secondFactor}>
        <OperationForm
          key="totp"
          operation="completeSecondFactor"
          fields={TOTP_FIELDS}
          submit={COMMON.signIn}
          {...form}
        />
        {back}
      </SignInFrame>
    ) : (
      pending && (
        <SignInFrame title={TEXTS.register}>
          <p className="muted">{t(TEXTS.noAccountYet)}</p>
          {pending.mayHaveAccount && <Notice type="warning" text={TEXTS.mayHaveAccount} />}
          <OperationForm
            operation="registerThirdParty"
            fields={REGISTRATION_FIELDS}
            initial={{ displayName: pending.suggestedName }}
            submit={TEXTS.register}
            {...form}
          />
          {back}
        </SignInFrame>
      )
    );
  return { finishSignIn, step };
}
