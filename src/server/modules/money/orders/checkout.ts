// Sends the payer to the provider, in the way that suits their device.
import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { OutsideLink, PhonePayment } from '#generated/types';
import { truncate } from '#rules/format';
import { WECHAT_PAY_PAGE } from '#rules/money';
import { apiPath, PAGES, withQuery } from '#rules/pages';
import { isPhoneAgent, isWechatAgent } from '#rules/user-agent';
import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Bill } from '../../../providers';
import { ACCOUNT_ERRORS } from '../../accounts';
import {
  getPlatform,
  phonePayments,
  PLATFORM_ERRORS,
  requireSettings,
  rootFor,
  wechatApp,
} from '../../platforms';
import { MONEY_ERRORS } from '../errors';
import { orders, type OrderRow } from '../tables';
import { attemptNo } from './attempts';
import { gatewayOf, type PaymentServices } from './gateway';
import { askProvider } from './online';
import { orMoved } from './orders';

const SUBJECT = '账户充值';
/** Each attempt is asked about until the order ends. */
const MAX_ATTEMPTS = 10;

const digestOf = (...parts: string[]) => createHash('sha256').update(parts.join(' ')).digest('hex');

async function billFor({ db, config }: PaymentServices, request: FastifyRequest, order: OrderRow) {
  const { id, amount, expiresAt, platformId } = order;
  if (order.status !== 'pending' || !expiresAt || expiresAt <= new Date())
    throw new ApiError(MONEY_ERRORS.moved);
  const platform = await getPlatform(db, platformId);
  const root = rootFor(config, platform, request);
  const isAlipay = order.method === 'alipay';
  const bill: Bill = {
    orderNo: attemptNo(order),
    amount,
    expiresAt,
    notifyUrl:
      root +
      apiPath(isAlipay ? 'takeAlipayNotification' : 'takeWechatNotification', { platform: platformId }),
    returnUrl: root + withQuery(isAlipay ? PAGES.order : WECHAT_PAY_PAGE, { id }),
    subject: `${truncate(platform.name, 30)} ${SUBJECT}`,
  };
  return { bill, platform };
}

/** Refuses if the order has been paid, or another device has moved it on, since it was read. */
async function changeAttempt({ db }: PaymentServices, order: OrderRow, set: Partial<OrderRow>) {
  const isSame = and(
    eq(orders.id, order.id),
    eq(orders.status, 'pending'),
    eq(orders.attempt, order.attempt),
  );
  return orMoved((await db.update(orders).set(set).where(isSame).returning())[0]);
}

/**
 * WeChat refuses a number that it has seen with another way to pay or another payer, so a change takes a new one.
 * The number moves on before the earlier ones are closed, so that the current one is never a closed one.
 */
async function attemptBy(services: PaymentServices, order: OrderRow, phonePayer: string | null) {
  const isChange = order.phonePayer !== phonePayer;
  if (isChange && order.attempt + 1 >= MAX_ATTEMPTS) throw new ApiError(MONEY_ERRORS.tooManyAttempts);
  const current = isChange
    ? await changeAttempt(services, order, { attempt: order.attempt + 1, phonePayer, codeUrl: null })
    : order;
  if (current.codeUrl === null && current.attempt > 0) {
    const earlier = { ...current, attempt: current.attempt - 1 };
    const isUnpaid = await askProvider(services, earlier, { thenClose: true });
    if (!isUnpaid) throw new ApiError(MONEY_ERRORS.moved);
  }
  return current;
}

/** An attempt that was overtaken while WeChat opened it may have escaped the closing, so nobody gets it. */
const noteOpened = (services: PaymentServices, attempt: OrderRow, codeUrl: string) =>
  changeAttempt(services, attempt, { codeUrl });

async function wechatLink(services: PaymentServices, order: OrderRow, bill: Bill): Promise<OutsideLink> {
  const attempt = await attemptBy(
    services,
    order,
    bill.phone ? digestOf(order.id, bill.phone.address) : null,
  );
  // A code lasts as long as the order, and a phone's link only five minutes.
  if (attempt.codeUrl && !bill.phone) return { url: attempt.codeUrl };
  const url = await (await gatewayOf(services, order)).begin({ ...bill, orderNo: attemptNo(attempt) });
  await noteOpened(services, attempt, url);
  return { url };
}

export async function paymentLink(
  services: PaymentServices,
  { request }: Call<'getPaymentLink'>,
  order: OrderRow,
): Promise<OutsideLink> {
  const { bill, platform } = await billFor(services, request, order);
  if (order.method === 'wechat') return wechatLink(services, order, bill);
  const isForPhone = phonePayments(platform).hasAlipayWap && isPhoneAgent(request.headers['user-agent']);
  const phone = isForPhone ? { address: request.ip } : undefined;
  return { url: await (await gatewayOf(services, order)).begin({ ...bill, phone }) };
}

export async function startPhonePayment(
  services: PaymentServices,
  { request, caller, body }: Call<'startPhonePayment'>,
  order: OrderRow,
): Promise<PhonePayment> {
  const { bill, platform } = await billFor(services, request, order);
  const isInWechat = isWechatAgent(request.headers['user-agent']);
  const { hasWechatH5, hasWechatJsapi } = phonePayments(platform);
  if (order.method !== 'wechat' || !(isInWechat ? hasWechatJsapi : hasWechatH5))
    throw new ApiError(PLATFORM_ERRORS.notOffered);
  // A socket that takes both kinds of address writes an IPv4 one as IPv6.
  const address = request.ip.replace(/^::ffff:(?=\d+\.)/, '');
  if (!isInWechat) return wechatLink(services, order, { ...bill, phone: { address } });

  const { wechat, wechatPay } = services.providers;
  const settings = await requireSettings(services, platform.id, 'wechatPay');
  const { wechatPayAppId: appId, wechatPayAppSecret: secret } = settings;
  const app = wechatApp(platform, { appId, secret, scope: 'snsapi_base' });
  const visit = { redirectUri: bill.returnUrl, state: digestOf(order.id, caller.credentialId) };
  if (!body.code) return { url: await wechat.pageFor(app, visit) };
  if (body.state !== visit.state) throw new ApiError(ACCOUNT_ERRORS.badTicket);
  const { subject: openId, isStandIn } = await wechat.redeem(app, visit, { code: body.code });
  if (isStandIn) throw new ApiError(ACCOUNT_ERRORS.wechatPreview);

  const attempt = await attemptBy(services, order, digestOf(order.id, openId));
  const signed = await wechatPay.beginInWechat(settings, { ...bill, orderNo: attemptNo(attempt) }, openId);
  await noteOpened(services, attempt, signed.package);
  return { request: signed };
}
