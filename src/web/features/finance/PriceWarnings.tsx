import { Alert } from 'antd';
import { enums } from '#generated/enums';
import type { Service } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { useLoad } from '../../api/use-load';
import { useText } from '../../locales/locale';
import { FINANCE_TEXTS as TEXTS } from './texts';

/** Each of these preserves any page, so a free one undercuts the others. */
const CAPTURES: Service[] = enums.CaptureType.map((type) => KINDS[type].priceItem);

export function PriceWarnings() {
  const t = useText();
  const paid = useLoad('getPriceRules', {}).data?.prices.filter(({ price }) => price > 0) ?? [];
  const ways = useLoad('getRechargeWays', {}).data?.methods;
  const paidCaptures = paid.filter(({ service }) => CAPTURES.includes(service)).length;
  return [
    paid.length > 0 && ways?.length === 0 && TEXTS.noWayToPay,
    paidCaptures > 0 && paidCaptures < CAPTURES.length && TEXTS.freeCapture,
  ].map((text) => text && <Alert key={text.en} type="warning" showIcon message={t(text)} />);
}
