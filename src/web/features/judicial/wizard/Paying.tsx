import { useMutation } from '@tanstack/react-query';
import { Button, Card } from 'antd';
import { enums } from '#generated/enums';
import type { JudicialOrderDetail, OnlineMethod } from '#generated/types';
import { formatYuan } from '#rules/money';
import { call } from '../../../api/client';
import { mayCall } from '../../../api/may-call';
import { showError } from '../../../api/show-error';
import { useLoad } from '../../../api/use-load';
import { POLL_MS } from '../../../constants';
import { Details, refreshData, rowFields } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { platform } from '../../../providers/platform';
import { Payment } from '../../money';
import { DueDate } from '../Terms';
import { TEXTS } from '../texts';
import { WIZARD_TEXTS } from './texts';

const COSTS = rowFields('getJudicialOrder', [
  { name: 'no', label: TEXTS.orderNo },
  'fee',
  'postage',
  'budget',
  { name: 'cost', label: WIZARD_TEXTS.total },
]);

export function Paying({ order }: { order: JudicialOrderDetail }) {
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
