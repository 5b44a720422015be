import { PayCircleOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { enums } from '#generated/enums';
import type { Service } from '#generated/types';
import { formatYuan } from '#rules/money';
import { useLoad } from '../../api/use-load';
import { LoadError } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MONEY_TEXTS as TEXTS } from './texts';

interface Props {
  /** One for each action that is about to be asked for. Without any, the prices of `services` are listed. */
  wanted?: Service[];
  services?: readonly Service[];
}

/** Nothing at all while those services are free. */
export function PriceNotice({ wanted = [], services = enums.Service }: Props) {
  const t = useText();
  const prices = useLoad('listCurrentPrices', {});
  const paid =
    prices.data?.list.filter(
      ({ service, price }) => price > 0 && (services.includes(service) || wanted.includes(service)),
    ) ?? [];
  const items = paid
    .map(({ service }) => ({ service, quantity: wanted.filter((one) => one === service).length }))
    .filter(({ quantity }) => quantity > 0);
  const trade = useLoad('quoteTrade', items.length > 0 ? { items } : undefined).data;
  if (prices.isError) return <LoadError query={prices} />;
  if (paid.length === 0) return null;

  const parts = trade
    ? [
        t(TEXTS.quote, { total: formatYuan(trade.total) }),
        trade.fromPackages &&
          t(TEXTS.covered, { count: trade.fromPackages, due: formatYuan(trade.due ?? 0) }),
        trade.shortfall && t(TEXTS.lacks, { amount: formatYuan(trade.shortfall) }),
      ]
    : paid.map(({ service, price }) =>
        t(TEXTS.each, { service: t(ENUM_LABELS.Service[service]), price: formatYuan(price) }),
      );
  const message = (
    <>
      <b>{parts.filter(Boolean).join(' · ')}</b>{' '}
      {paid.some(({ service }) => enums.CaptureType.some((type) => type === service)) && (
        <span className="muted">{t(TEXTS.notCharged)}</span>
      )}
    </>
  );
  return (
    <Alert
      type={trade?.shortfall ? 'warning' : 'info'}
      role="note"
      showIcon
      icon={<PayCircleOutlined />}
      message={message}
    />
  );
}
