import { Button, Result } from 'antd';
import { useNavigate } from 'react-router';
import { useTitle } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';

export function ErrorResult({
  status,
  title,
  detail,
}: {
  status: '404' | 'warning';
  title: string;
  detail: string;
}) {
  const t = useText();
  const navigate = useNavigate();
  useTitle(title);
  const home = (
    <Button type="primary" onClick={() => void navigate('/')}>
      {t(COMMON.home)}
    </Button>
  );
  return (
    <Result
      status={status}
      title={<h1 className="result-title">{title}</h1>}
      subTitle={detail}
      extra={home}
    />
  );
}
