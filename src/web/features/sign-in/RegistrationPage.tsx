import { Link, useSearchParams } from 'react-router';
import * as fields from '#generated/fields';
import { PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice, OperationForm, resolveFields } from '../../kit/plain';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { phoneAndCode } from './code-fields';
import { AGREED, HOLDER_NAME } from './registration-fields';
import { SignInFrame } from './SignInFrame';
import { SIGN_IN_TEXTS as TEXTS } from './texts';
import { useSignIn } from './use-sign-in';

const FIELDS = resolveFields(fields.Registration, [
  HOLDER_NAME,
  ...phoneAndCode('sendRegistrationCode'),
  { name: 'newPassword', label: FIELD_LABELS.password },
  'invitation',
  AGREED,
]);

export default function RegistrationPage() {
  const t = useText();
  const invitation = useSearchParams()[0].get('invitation') ?? undefined;
  const { finishSignIn } = useSignIn(PAGES.workbench);
  return (
    <SignInFrame title={TEXTS.register} picture={usePlatform().files.helpRegistry}>
      <Loaded query={useLoad('getSignInWays', {})}>
        {({ registrationOpen }) =>
          registrationOpen ? (
            <OperationForm
              operation="registerAndSignIn"
              fields={FIELDS}
              initial={{ invitation }}
              submit={TEXTS.register}
              onDone={finishSignIn}
            />
          ) : (
            <Notice type="info" text={TEXTS.registrationClosed} />
          )
        }
      </Loaded>
      <Link to={PAGES.login}>{t(TEXTS.haveAccount)}</Link>
    </SignInFrame>
  );
}
