import { PayCircleOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import { enums } from '#generated/enums';
import type { EvidenceType, Service } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { formatYuan } from '#rules/money';
import { useLoad } from '../../api/use-load';
import { LoadError } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MONEY_TEXTS as TEXTS } from './texts';

interface Props {
  /** The kind of each record that is about to be made. Their total is quoted. */
  wanted?: EvidenceType[];
  /** The kinds whose unit prices are shown while nothing is wanted. */
  listed?: readonly EvidenceType[];
}

const priceItemOf = (type: EvidenceType) => KINDS[type].priceItem;

/** Renders nothing while those kinds of evidence are free. */
export function PriceNotice({ wanted = [], listed = [] }: Props) {
  const t = useText();
  const prices = useLoad('listCurrentPrices', {});
  const services: Service[] = [...wanted, ...listed].map(priceItemOf);
  const paid =
    prices.data?.list.filter(({ service, price }) => price > 0 && services.includes(service)) ?? [];
  const items = paid
    .map(({ service }) => ({
      service,
      quantity: wanted.filter((type) => priceItemOf(type) === service).length,
    }))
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
      {paid.some(({ service }) => enums.CaptureType.some((type) => priceItemOf(type) === service)) && (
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
