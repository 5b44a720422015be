import { Card, Result } from 'antd';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import type { JudicialService } from '#generated/types';
import { JUDICIAL_PAGES, judicialOrderLink, linkTo, withQuery } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { Loaded, Page } from '../../../kit';
import { useText } from '../../../locales/locale';
import { APPLY_TEXTS } from '../texts';
import { Paying } from './Paying';
import { Signing } from './Signing';
import { WizardPage } from './WizardPage';
import { useDraft } from './draft';
import { WIZARD_TEXTS } from './texts';

/** Signing and then paying. Without an id in the address, it is the draft's order. */
export function SignAndPayPage({ service }: { service: JudicialService }) {
  const drafted = useDraft(service).draft.orderId;
  const id = useParams().orderId;
  const query = useLoad('getJudicialOrder', id ? { id } : undefined);
  if (!id)
    return (
      <Navigate
        to={
          drafted ? linkTo(JUDICIAL_PAGES[service].sign, { orderId: drafted }) : JUDICIAL_PAGES[service].form
        }
        replace
      />
    );
  return (
    <Loaded query={query}>
      {(order) => {
        const { status, version } = order;
        if (status === 'checking' || status === 'submitted')
          return <Navigate to={withQuery(JUDICIAL_PAGES[order.service].success, { id })} replace />;
        if (status !== 'unsigned' && status !== 'unpaid')
          return <Navigate to={judicialOrderLink(order)} replace />;
        return (
          <WizardPage service={order.service} step={status === 'unsigned' ? 'sign' : 'pay'}>
            {status === 'unsigned' ? <Signing key={version} order={order} /> : <Paying order={order} />}
          </WizardPage>
        );
      }}
    </Loaded>
  );
}

export function SubmittedPage({ service }: { service: JudicialService }) {
  const t = useText();
  const id = useSearchParams()[0].get('id');
  const query = useLoad('getJudicialOrder', id ? { id } : undefined);
  if (!id) return <Navigate to={JUDICIAL_PAGES[service].list} replace />;
  return (
    <Page narrow title={t(APPLY_TEXTS[service])}>
      <Loaded query={query}>
        {(order) =>
          order.status === 'checking' || order.status === 'submitted' ? (
            <Card>
              <Result
                status="success"
                title={t(WIZARD_TEXTS.submitted)}
                subTitle={t(WIZARD_TEXTS.whatNext, { office: order.officeName })}
                extra={<Link to={judicialOrderLink(order)}>{t(WIZARD_TEXTS.viewOrder)}</Link>}
              />
            </Card>
          ) : (
            <Navigate to={judicialOrderLink(order)} replace />
          )
        }
      </Loaded>
    </Page>
  );
}
