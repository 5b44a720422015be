import { useMutation } from '@tanstack/react-query';
import { Button, Card, Result } from 'antd';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import { enums } from '#generated/enums';
import type { JudicialOrderDetail, JudicialService, OnlineMethod } from '#generated/types';
import { formatYuan } from '#rules/money';
import { JUDICIAL_PAGES, judicialOrderLink, linkTo, withQuery } from '#rules/pages';
import { call } from '../../../api/client';
import { showError } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { POLL_MS } from '../../../constants';
import { Details, Loaded, Page, refreshData, rowFields } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { mayCall, useAccount } from '../../../providers/auth';
import { platform } from '../../../providers/platform';
import { Payment } from '../../money';
import { DueDate } from '../Terms';
import { APPLY_TEXTS, TEXTS } from '../texts';
import { useDraft } from './draft';
import { Signing } from './Signing';
import { WIZARD_TEXTS } from './texts';
import { WizardPage } from './WizardPage';

const COSTS = rowFields('getJudicialOrder', [
  { name: 'no', label: TEXTS.orderNo },
  { name: 'fee', when: ({ isByOperator }) => !isByOperator },
  'postage',
  'budget',
  { name: 'cost', label: WIZARD_TEXTS.total, when: ({ isByOperator }) => !isByOperator },
]);

function PaymentStep({ order }: { order: JudicialOrderDetail }) {
  const t = useText();
  const { id, cost, keptPercent } = order;
  const flags = platform.useValue()?.['notary-pay'];
  const mayPayOnline = mayCall(useAccount(), 'payJudicialOrderOnline') && cost > 0;
  const available = useLoad('getBalance', {}).data?.available;
  const pay = useMutation({
    mutationFn: () => call('payJudicialOrder', { id }),
    onError: showError,
    onSettled: refreshData,
  });
  const online = useMutation({
    mutationFn: (type: OnlineMethod) => call('payJudicialOrderOnline', { id, type }),
    onError: showError,
  });
  // A job pays the order once the money has arrived, and the page goes on when it has.
  useLoad('getJudicialOrder', online.data && { id }, POLL_MS);
  return (
    <Card classNames={{ body: 'stack' }}>
      <Details fields={COSTS} row={order} />
      <p>
        <b>
          <DueDate {...order} />
        </b>
      </p>
      {cost > 0 && (
        <p className="muted">
          {available !== undefined && t(WIZARD_TEXTS.balance, { amount: formatYuan(available) })}{' '}
          {t(WIZARD_TEXTS.refunds, { percent: keptPercent })}
        </p>
      )}
      <div className="row">
        <Button type="primary" loading={pay.isPending} onClick={() => pay.mutate()}>
          {t(cost > 0 ? WIZARD_TEXTS.payBalance : WIZARD_TEXTS.submit)}
        </Button>
        {enums.OnlineMethod.filter((type) => mayPayOnline && flags?.[type]).map((type) => (
          <Button
            key={type}
            loading={online.isPending && online.variables === type}
            onClick={() => online.mutate(type)}
          >
            {t(ENUM_LABELS.OnlineMethod[type])}
          </Button>
        ))}
      </div>
      {online.data && <Payment key={online.data.id} id={online.data.id} />}
    </Card>
  );
}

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
            {status === 'unsigned' ? <Signing key={version} order={order} /> : <PaymentStep order={order} />}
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
    <Page narrow title={APPLY_TEXTS[service]}>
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
