import { CameraOutlined, LockOutlined, SafetyCertificateOutlined } from '@ant-design/icons';
import { useLogin } from '@refinedev/core';
import { Alert, Button, Card, Form, Input } from 'antd';
import { useNavigate, useSearchParams } from 'react-router';
import * as fields from '#generated/fields';
import type { SignIn } from '#generated/types';

import { HOME_PATH } from '../../constants';
import { FormField, resolveFields, useTitle } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import './login.css';

const TEXTS = {
  headline: {
    zh: '页面明天可能消失，证据今天就能固定',
    en: 'The page may be gone tomorrow. Preserve it today.',
  },
  forgotten: {
    zh: '忘记密码？请联系平台运营者重置。',
    en: "Forgotten your password? Ask the platform's operator to reset it.",
  },
};

const POINTS = [
  {
    icon: <CameraOutlined />,
    zh: '粘贴链接或拖入文件，即可保全',
    en: 'Paste a link or drop a file to preserve it',
  },
  {
    icon: <LockOutlined />,
    zh: '摘要、时间戳与公开日志，改动必被发现',
    en: 'Digests, a timestamp and a public log expose any change',
  },
  {
    icon: <SafetyCertificateOutlined />,
    zh: '任何人都能离线核验证据包',
    en: 'Anyone can check the evidence package offline',
  },
];

const FIELDS = resolveFields(fields.SignIn, [
  {
    name: 'loginName',
    input: <Input size="large" autoFocus autoComplete="username" autoCapitalize="none" />,
  },
  { name: 'password', input: <Input.Password size="large" autoComplete="current-password" /> },
]);

/** Only a path on this site. Browsers read `//host` and `/\host` as another one. */
const safeDestination = (to: string | null) => (to && /^\/[^/\\\s]/.test(to) ? to : HOME_PATH);

export default function LoginPage() {
  const t = useText();
  useTitle(t(COMMON.signIn));
  const navigate = useNavigate();
  const [search] = useSearchParams();
  // Refine's own handler would follow `to` anywhere.
  const login = useLogin<SignIn>({
    mutationOptions: {
      onSuccess: ({ success }) => success && navigate(safeDestination(search.get('to')), { replace: true }),
    },
  });

  return (
    <div className="login">
      <section>
        <h1>{t(TEXTS.headline)}</h1>
        <ul>
          {POINTS.map((point) => (
            <li key={point.en}>
              {point.icon} {t(point)}
            </li>
          ))}
        </ul>
      </section>
      <Card>
        <h2>{t(COMMON.signIn)}</h2>
        <Form<SignIn> layout="vertical" requiredMark={false} onFinish={(values) => login.mutate(values)}>
          {FIELDS.map((field) => (
            <FormField key={field.name} field={field} />
          ))}
          <div className="stack">
            {login.data?.error && <Alert type="error" showIcon message={login.data.error.message} />}
            <Button type="primary" size="large" htmlType="submit" block loading={login.isPending}>
              {t(COMMON.signIn)}
            </Button>
            <p className="muted">{t(TEXTS.forgotten)}</p>
          </div>
        </Form>
      </Card>
    </div>
  );
}
