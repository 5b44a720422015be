import { Card } from 'antd';
import type { Claims } from '#generated/types';
import { CLAIMS_TITLE, describeClaims } from '#rules/claims';
import { Detail } from '../../kit/plain';
import { useText } from '../../locales/locale';

export function ClaimsCard({ claims }: { claims: Claims }) {
  const t = useText();
  return (
    <Card title={t(CLAIMS_TITLE)}>
      <dl className="details">
        {describeClaims(claims).map(({ label, value }) => (
          <Detail key={label.en} label={label}>
            {value}
          </Detail>
        ))}
      </dl>
    </Card>
  );
}
