import { Button, Steps } from 'antd';
import type { ReactNode } from 'react';
import type { JudicialOrder, JudicialService } from '#generated/types';
import { JUDICIAL_PAGES } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { Notice, Page, useGoBack } from '../../../kit';
import { useText } from '../../../locales/locale';
import { Terms } from '../Terms';
import { ABOUT_TEXTS, APPLY_TEXTS } from '../texts';
import type { ApplicationDraft } from './draft';
import { WIZARD_TEXTS } from './texts';

const STEPS: Record<JudicialService, ('choose' | 'apply' | 'sign' | 'pay')[]> = {
  notarization: ['choose', 'apply', 'sign', 'pay'],
  appraisal: ['choose', 'apply', 'sign', 'pay'],
  seal: ['choose', 'apply', 'pay'],
  purchase: ['apply', 'sign', 'pay'],
};

interface Props {
  service: JudicialService;
  step: (typeof STEPS)[JudicialService][number];
  children: ReactNode;
}

export function WizardPage({ service, step, children }: Props) {
  const t = useText();
  return (
    <div className="wizard">
      <Page
        title={APPLY_TEXTS[service]}
        description={ABOUT_TEXTS[service]}
        onBack={useGoBack(JUDICIAL_PAGES[service].list)}
      >
        <Steps
          size="small"
          responsive={false}
          labelPlacement="vertical"
          current={STEPS[service].indexOf(step)}
          items={STEPS[service].map((name) => ({ title: t(WIZARD_TEXTS[name]) }))}
        />
        <Terms service={service}>{children}</Terms>
      </Page>
    </div>
  );
}

/** The order that was created from this draft, if it can still be edited. */
export function useUnsignedOrder({ orderId }: ApplicationDraft) {
  const query = useLoad('getJudicialOrder', orderId ? { id: orderId } : undefined);
  return { isLoading: query.isLoading, order: query.data?.moves.includes('edit') ? query.data : undefined };
}

export function EditingOrderNotice({
  order,
  onStartAnew,
}: {
  order?: JudicialOrder;
  onStartAnew: () => void;
}) {
  const t = useText();
  const action = (
    <Button size="small" onClick={onStartAnew}>
      {t(WIZARD_TEXTS.startAnew)}
    </Button>
  );
  return (
    order && <Notice type="warning" text={WIZARD_TEXTS.changing} values={{ no: order.no }} action={action} />
  );
}
