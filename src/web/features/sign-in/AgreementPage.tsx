import { Card } from 'antd';
import { matchPath, useLocation } from 'react-router';
import { useLoad } from '../../api/use-load';
import { AGREEMENT_PATHS } from '../../constants';
import { Loaded, Page } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';

export default function AgreementPage() {
  const t = useText();
  const kind = matchPath(AGREEMENT_PATHS.privacy, useLocation().pathname) ? 'privacy' : 'agreement';
  return (
    <Page narrow title={t(ENUM_LABELS.AgreementKind[kind])}>
      <Card>
        <Loaded query={useLoad('getAgreement', { kind })}>
          {({ text }) => <p className="multiline">{t(text)}</p>}
        </Loaded>
      </Card>
    </Page>
  );
}
