import { ApiError } from '../../../http/errors';
import type { PaymentProvider } from '../../../providers';
import type { Uses } from '../../../services';
import { requireSettings } from '../../platforms';
import { MONEY_ERRORS } from '../errors';
import type { OrderRow } from '../tables';

export type PaymentServices = Uses<'db' | 'config' | 'keyring' | 'providers' | 'jobs' | 'logger'>;

const withSettings = <Settings>(provider: PaymentProvider<Settings>, settings: Settings) => ({
  begin: provider.begin.bind(provider, settings),
  query: provider.query.bind(provider, settings),
  close: provider.close.bind(provider, settings),
  refund: provider.refund.bind(provider, settings),
  queryRefund: provider.queryRefund.bind(provider, settings),
  readNotification: provider.readNotification.bind(provider, settings),
});

/** It ignores the dictionary's flags, so that closing a way to pay strands no payment and no refund. */
export async function gatewayOf(
  services: PaymentServices,
  { platformId, method }: Pick<OrderRow, 'platformId' | 'method'>,
) {
  const { alipay, wechatPay } = services.providers;
  if (method === 'alipay') return withSettings(alipay, await requireSettings(services, platformId, 'alipay'));
  if (method === 'wechat')
    return withSettings(wechatPay, await requireSettings(services, platformId, 'wechatPay'));
  throw new ApiError(MONEY_ERRORS.moved);
}
