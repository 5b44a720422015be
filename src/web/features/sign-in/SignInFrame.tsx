import { CameraOutlined, LockOutlined, SafetyCertificateOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import type { ReactNode } from 'react';
import type { Text } from '#rules/text';
import { useTitle } from '../../kit/plain';
import { useText } from '../../locales/locale';
import './login.css';

const HEADLINE = {
  zh: '页面明天可能消失，证据今天就能固定',
  en: 'The page may be gone tomorrow. Preserve it today.',
};

const POINTS = [
  {
    icon: <CameraOutlined />,
    zh: '粘贴链接或拖入文件，即可保全',
    en: 'Paste a link or drop a file to preserve it',
  },
  {
    icon: <LockOutlined />,
    zh: '摘要、时间戳与公开日志，可查出封存后的改动',
    en: 'Digests, a timestamp and a public log show a change made after sealing',
  },
  {
    icon: <SafetyCertificateOutlined />,
    zh: '任何人都能离线核验证据包',
    en: 'Anyone can check the evidence package offline',
  },
];

/** The layout of the sign-in, registration and password reset pages. */
export function SignInFrame({
  title,
  picture,
  children,
}: {
  title: Text;
  picture?: string;
  children: ReactNode;
}) {
  const t = useText();
  useTitle(t(title));
  return (
    <div className="login">
      <section>
        {picture && <img src={picture} alt="" />}
        <h1>{t(HEADLINE)}</h1>
        <ul>
          {POINTS.map((point) => (
            <li key={point.en}>
              {point.icon} {t(point)}
            </li>
          ))}
        </ul>
      </section>
      <Card classNames={{ body: 'stack' }}>
        <h2>{t(title)}</h2>
        {children}
      </Card>
    </div>
  );
}
