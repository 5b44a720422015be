import { Button, Card } from 'antd';
import { useNavigate, useSearchParams } from 'react-router';
import type { JudicialService } from '#generated/types';
import { JUDICIAL_PAGES, withQuery } from '#rules/pages';
import { useText } from '../../../locales/locale';
import { EvidencePicker, type Chosen } from '../EvidencePicker';
import { draftFor, useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';
import { EditingOrderNotice, useUnsignedOrder, WizardPage } from './WizardPage';

/** The case that holds all of it, if exactly one does. */
function sharedCaseOf(evidence: Chosen[] = []) {
  const shared = evidence[0]?.caseIds?.filter((id) => evidence.every(({ caseIds }) => caseIds?.includes(id)));
  return shared?.length === 1 ? shared[0] : undefined;
}

export function ChoosePage({ service }: { service: JudicialService }) {
  const t = useText();
  const navigate = useNavigate();
  const { draft, merge, clear } = useDraft(service);
  const caseId = useSearchParams()[0].get('caseId') ?? sharedCaseOf(draft.evidence);
  return (
    <WizardPage service={service} step="choose">
      <EditingOrderNotice order={useUnsignedOrder(draftFor(draft, caseId)).order} onStartAnew={clear} />
      <Card classNames={{ body: 'stack' }}>
        <EvidencePicker value={draft.evidence} onChange={(evidence) => merge({ evidence })} />
        <div>
          <Button
            type="primary"
            disabled={!draft.evidence?.length}
            onClick={() => void navigate(withQuery(JUDICIAL_PAGES[service].form, { caseId }))}
          >
            {t(WIZARD_TEXTS.next)}
          </Button>
        </div>
      </Card>
    </WizardPage>
  );
}
