import { LoginOutlined, WechatOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Divider, Input, Tabs } from 'antd';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { enums } from '#generated/enums';
import * as fields from '#generated/fields';
import type { SignInWays, ThirdParty } from '#generated/types';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { CopyLink } from '../../kit/CopyLink';
import { LoadError, Notice, OperationForm, resolveFields, type Field } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { usePlatform } from '../../providers/platform';
import { phoneAndCode } from './code-fields';
import { redirectToProvider } from './provider-redirect';
import { SignInFrame } from './SignInFrame';
import { QrSignInPane } from './QrSignInPane';
import { SIGN_IN_TEXTS as TEXTS } from './texts';
import { useSignIn } from './use-sign-in';
import { wechatAdvice } from './wechat-advice';

const BY_PASSWORD = resolveFields(fields.SignIn, [
  {
    name: 'loginName',
    label: TEXTS.nameOrPhone,
    required: true,
    input: <Input autoFocus autoComplete="username" autoCapitalize="none" />,
  },
  { name: 'password', required: true },
]);
const BY_CODE = resolveFields(fields.SignIn, phoneAndCode('sendSignInCode'));

function ThirdParties({ ways: offered, to }: { ways: SignInWays; to: string | null }) {
  const t = useText();
  const { ways, oidcName = '', worksInWechat } = offered;
  const advice = wechatAdvice(offered);
  const [isAdvised, setAdvised] = useState(false);
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: async (provider: ThirdParty) =>
      redirectToProvider(await call('startThirdPartySignIn', { provider }), { intent: 'signIn', to }),
  });
  const open = enums.ThirdParty.filter((provider) => ways.includes(provider));
  if (open.length === 0) return null;
  return (
    <>
      <Divider plain>{t(TEXTS.or)}</Divider>
      {open.map((provider) => (
        <Button
          key={provider}
          size="large"
          icon={provider === 'wechat' ? <WechatOutlined /> : <LoginOutlined />}
          loading={isPending && variables === provider}
          onClick={() => (provider === 'wechat' && advice ? setAdvised(true) : mutate(provider))}
        >
          {t(TEXTS.continueWith, { name: provider === 'oidc' ? oidcName : t(ENUM_LABELS.ThirdParty.wechat) })}
        </Button>
      ))}
      {isAdvised && advice && (
        <>
          <Notice type="info" text={advice} />
          <div className="row centered">
            {worksInWechat && <CopyLink url={location.href} label={TEXTS.copyPage} />}
            <Button onClick={() => mutate('wechat')}>{t(TEXTS.showCode)}</Button>
          </div>
          {worksInWechat && ways.includes('qr') && <p className="muted">{t(TEXTS.stayInBrowser)}</p>}
        </>
      )}
      {error && <Alert type="error" showIcon message={error.message} />}
    </>
  );
}

/** Another page may show it in its own place, and give its own address as `to`. */
export default function LoginPage(props: { to?: string }) {
  const t = useText();
  const [search] = useSearchParams();
  const to = props.to ?? search.get('to');
  const { finishSignIn, step } = useSignIn(to);
  const { files } = usePlatform();
  const query = useLoad('getSignInWays', {});
  const ways = query.data;
  if (step) return step;

  const form = (formFields: Field[]) => (
    <OperationForm operation="signIn" fields={formFields} submit={COMMON.signIn} onDone={finishSignIn} />
  );
  const panes = {
    password: form(BY_PASSWORD),
    sms: form(BY_CODE),
    qr: <QrSignInPane onDone={finishSignIn} />,
  };
  const items = (['password', 'sms', 'qr'] as const)
    .filter((way) => (ways?.ways ?? ['password']).includes(way))
    .map((way) => ({ key: way, label: t(ENUM_LABELS.SignInWay[way]), children: panes[way] }));

  return (
    <SignInFrame title={COMMON.signIn} picture={files.helpLogin}>
      <Tabs items={items} destroyOnHidden />
      {query.isError && <LoadError query={query} />}
      <div className="row apart">
        <Link to={PAGES.passwordReset}>{t(TEXTS.forgotten)}</Link>
        {ways?.registrationOpen && <Link to={PAGES.registration}>{t(TEXTS.newHere)}</Link>}
      </div>
      {ways && <ThirdParties ways={ways} to={to} />}
    </SignInFrame>
  );
}
