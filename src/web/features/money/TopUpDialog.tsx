import { Button, Modal } from 'antd';
import { useEffect, useState } from 'react';
import type { Order } from '#generated/types';
import { formatYuan, MAX_AMOUNT } from '#rules/money';
import { shortfall } from '../../api/client';
import { IS_IN_WECHAT } from '../../device';
import { inputFields, OperationForm } from '../../kit';
import { useText } from '../../locales/locale';
import { Payment } from './Payment';
import { RECHARGE_FIELDS } from './recharge-fields';
import { MONEY_TEXTS as TEXTS } from './texts';

const FIELDS = inputFields('createRecharge', RECHARGE_FIELDS);

const close = () => shortfall.set(undefined);

function TopUp({ missing }: { missing: number }) {
  const t = useText();
  const [order, setOrder] = useState<Order>();
  const amount = formatYuan(missing);
  if (order)
    return (
      <Payment
        id={order.id}
        after={
          <Button type="primary" onClick={close}>
            {t(TEXTS.backToForm)}
          </Button>
        }
      />
    );
  return (
    <div className="stack">
      <p>{t(IS_IN_WECHAT ? TEXTS.shortByInWechat : TEXTS.shortBy, { amount })}</p>
      <OperationForm
        operation="createRecharge"
        fields={FIELDS}
        initial={{ amount: Math.min(missing, MAX_AMOUNT) }}
        submit={TEXTS.recharge}
        onDone={setOrder}
      />
    </div>
  );
}

/** It opens over whatever form could not be paid for, so that its values and uploads are still there afterwards. */
export function TopUpDialog() {
  const t = useText();
  const missing = shortfall.useValue();
  useEffect(() => close, []);
  return (
    missing !== undefined && (
      <Modal open title={t(TEXTS.short)} footer={null} maskClosable={false} onCancel={close}>
        <TopUp missing={missing} />
      </Modal>
    )
  );
}
