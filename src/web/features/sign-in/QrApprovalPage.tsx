import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Card, Result, Skeleton } from 'antd';
import { Navigate, useLocation } from 'react-router';
import * as fields from '#generated/fields';
import { DASH } from '#rules/format';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { mayBeSignedIn } from '../../api/session';
import { errorMessageOf, loginPathFrom } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { Details, Notice, Page, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';

const TEXTS = {
  title: { zh: '确认扫码登录', en: 'Approve a sign-in' },
  question: {
    zh: '下面的浏览器请求登录您的账户“{name}”。',
    en: 'This browser asks to be signed in to your account, "{name}".',
  },
  warning: {
    zh: '只有当二维码显示在您面前的屏幕上时才确认。别人发来的二维码会让对方登录您的账户。',
    en: 'Approve only if the QR code is on a screen in front of you. One that somebody sent you would let them into your account.',
  },
  approve: { zh: '确认登录', en: 'Approve' },
  refuse: { zh: '拒绝', en: 'Refuse' },
  approved: { zh: '已确认，请回到电脑上继续。', en: 'Approved. Carry on at the computer.' },
  refused: { zh: '已拒绝。', en: 'Refused.' },
} satisfies Record<string, Text>;

const FIELDS = resolveFields(fields.QrRequester, ['client', 'networkAddress', 'createdAt']);

function Approval({ appId }: { appId: string }) {
  const t = useText();
  const account = useLoad('getAccount', {}).data;
  const scan = useLoad('scanQrSignIn', { appId });
  const answer = useMutation({
    mutationFn: (approve: boolean) => call('answerQrSignIn', { appId, approve }),
  });
  const error = scan.error ?? answer.error;

  if (answer.isSuccess)
    return (
      <Result
        status={answer.variables ? 'success' : 'info'}
        title={t(answer.variables ? TEXTS.approved : TEXTS.refused)}
      />
    );
  if (error) return <Alert type="error" showIcon message={errorMessageOf(error)} />;
  if (!scan.data || !account) return <Skeleton active />;
  return (
    <>
      <p>{t(TEXTS.question, { name: account.displayName })}</p>
      <Details fields={FIELDS} row={scan.data} />
      <Notice type="warning" text={TEXTS.warning} />
      <Button type="primary" size="large" loading={answer.isPending} onClick={() => answer.mutate(true)}>
        {t(TEXTS.approve)}
      </Button>
      <Button size="large" disabled={answer.isPending} onClick={() => answer.mutate(false)}>
        {t(TEXTS.refuse)}
      </Button>
    </>
  );
}

export default function QrApprovalPage() {
  const { pathname, search } = useLocation();
  if (!mayBeSignedIn()) return <Navigate to={loginPathFrom(pathname + search)} replace />;
  return (
    <Page narrow title={TEXTS.title}>
      <Card classNames={{ body: 'stack' }}>
        <Approval appId={new URLSearchParams(search).get('appId') || DASH} />
      </Card>
    </Page>
  );
}
