import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Skeleton } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { mayBeSignedIn } from '../../api/session';
import { errorMessageOf, toast } from '../../api/show-error';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { lastRedirect } from './provider-redirect';
import { SignInFrame } from './SignInFrame';
import { SIGN_IN_TEXTS } from './texts';
import { useSignIn } from './use-sign-in';

const TEXTS = {
  signedIn: {
    zh: '此浏览器已有登录。继续将改用宿主网站的账户，此后的证据会归入该账户。',
    en: "This browser is signed in already. Going on signs it in with the host site's account, which then holds the evidence that you make.",
  },
  goOn: { zh: '继续', en: 'Go on' },
  stay: { zh: '保持当前登录', en: 'Stay as I am' },
  nothing: {
    zh: '此页面用于从其他网站登录，但网址中没有登录信息。',
    en: 'This page signs you in from another site, but its address holds no sign-in.',
  },
  bound: { zh: '已绑定', en: 'Bound' },
} satisfies Record<string, Text>;

/** A host site puts its ticket in the fragment, which reaches no log, or in the query. */
function readReturn() {
  const given = new URLSearchParams([
    ...new URLSearchParams(location.search),
    ...new URLSearchParams(location.hash.slice(1)),
  ]);
  const { ticket, state, code, iss, to } = Object.fromEntries(given);
  return {
    ticket,
    answer: state ? { state, code, iss } : undefined,
    ...(ticket ? { intent: 'signIn' as const, to } : lastRedirect()),
  };
}

/** The page to which a sign-in provider or a host site redirects. */
export default function SignInReturnPage() {
  const t = useText();
  const navigate = useNavigate();
  const [{ ticket, answer, intent, to }] = useState(readReturn);
  // Anyone can send a link with a ticket of their own, so it never replaces a login unasked.
  const [mustAsk] = useState(() => Boolean(ticket) && mayBeSignedIn());
  const { finishSignIn, step } = useSignIn(to);

  const { mutate, error, isIdle } = useMutation({
    async mutationFn() {
      await navigate(PAGES.signInReturn, { replace: true });
      if (ticket) return finishSignIn(await call('swapBridgeTicket', { ticket }));
      if (!answer) throw new Error(t(TEXTS.nothing));
      if (intent === 'signIn') return finishSignIn(await call('finishThirdPartySignIn', answer));
      await call(intent, answer);
      toast('success', t(TEXTS.bound));
      return navigate(PAGES.settings, { replace: true });
    },
  });
  const hasBegun = useRef(false);
  useEffect(() => {
    if (!mustAsk && !hasBegun.current) mutate();
    hasBegun.current = true;
  }, [mustAsk, mutate]);

  if (step) return step;
  return (
    <SignInFrame title={COMMON.signIn}>
      {error ? (
        <>
          <Alert type="error" showIcon message={errorMessageOf(error)} />
          {intent === 'signIn' ? (
            <Link to={PAGES.login}>{t(SIGN_IN_TEXTS.toSignIn)}</Link>
          ) : (
            <Link to={PAGES.settings}>{t(COMMON.back)}</Link>
          )}
        </>
      ) : mustAsk && isIdle ? (
        <>
          <p>{t(TEXTS.signedIn)}</p>
          <Button type="primary" size="large" onClick={() => mutate()}>
            {t(TEXTS.goOn)}
          </Button>
          <Link to={PAGES.workbench} replace>
            {t(TEXTS.stay)}
          </Link>
        </>
      ) : (
        <Skeleton active />
      )}
    </SignInFrame>
  );
}
