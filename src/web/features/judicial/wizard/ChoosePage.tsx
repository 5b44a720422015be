import { Button, Card } from 'antd';
import { useNavigate } from 'react-router';
import type { JudicialService } from '#generated/types';
import { JUDICIAL_PAGES } from '#rules/pages';
import { useText } from '../../../locales/locale';
import { EvidencePicker } from '../EvidencePicker';
import { ChangingNotice, useUnsigned, WizardPage } from './WizardPage';
import { useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';

export function ChoosePage({ service }: { service: JudicialService }) {
  const t = useText();
  const navigate = useNavigate();
  const { draft, merge, clear } = useDraft(service);
  return (
    <WizardPage service={service} step="choose">
      <ChangingNotice order={useUnsigned(draft).order} onStartAnew={clear} />
      <Card classNames={{ body: 'stack' }}>
        <EvidencePicker value={draft.evidence} onChange={(evidence) => merge({ evidence })} />
        <div>
          <Button
            type="primary"
            disabled={!draft.evidence?.length}
            onClick={() => void navigate(JUDICIAL_PAGES[service].form)}
          >
            {t(WIZARD_TEXTS.next)}
          </Button>
        </div>
      </Card>
    </WizardPage>
  );
}
