import { Button } from 'antd';
import { useNavigate } from 'react-router';
import { Refusal, useTitle, type RefusalKind } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';

export function ErrorResult({ kind, title, detail }: { kind: RefusalKind; title: string; detail: string }) {
  const t = useText();
  const navigate = useNavigate();
  useTitle(title);
  const home = (
    <Button type="primary" onClick={() => void navigate('/')}>
      {t(COMMON.home)}
    </Button>
  );
  return (
    <Refusal kind={kind} title={<h1 className="result-title">{title}</h1>} subTitle={detail} extra={home} />
  );
}
