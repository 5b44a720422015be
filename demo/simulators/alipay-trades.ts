import { APP_ID, SELLER_ID, signedText, type AlipayKit, type AlipayPage } from './alipay-kit';
import { checkout, openTrade, refundTrade } from './trades';
import { queryOf, textOf, type Trade, type Values, type World } from './world';

const STATES = { unpaid: 'WAIT_BUYER_PAY', paid: 'TRADE_SUCCESS', closed: 'TRADE_CLOSED' };

const PRODUCTS: Values = {
  'alipay.trade.page.pay': 'FAST_INSTANT_TRADE_PAY',
  'alipay.trade.wap.pay': 'QUICK_WAP_WAY',
};

const fenOf = (yuan = '') => (/^\d+\.\d\d$/.test(yuan) ? Number(yuan.replace('.', '')) : NaN);

const describe = (orderNo: string | undefined, { state, amount, tradeNo }: Trade) => ({
  out_trade_no: orderNo,
  trade_no: tradeNo,
  trade_status: STATES[state],
  total_amount: (amount / 100).toFixed(2),
});

export function addAlipayTrades(world: World, kit: AlipayKit): AlipayPage {
  /** A text is a refusal's code. */
  const add = (path: string, answer: (trade: Trade, body: Values) => object | string) =>
    kit.route('POST', `/v3/alipay/trade/${path}`, (request, reply) => {
      const body = JSON.parse(textOf(request)) as Values;
      const trade = world.trades.get(body.out_trade_no ?? '');
      const result = trade ? answer(trade, body) : 'ACQ.TRADE_NOT_EXIST';
      if (['refund', 'close'].includes(path) && world.faults.alipay === 'forgetful')
        return reply.code(503).send({ code: 'unavailable' });
      return typeof result === 'string'
        ? reply.code(400).send({ code: result, message: result })
        : kit.answer(reply, result);
    });

  add('query', (trade, body) => describe(body.out_trade_no, trade));
  add('close', (trade) => {
    if (trade.state === 'paid') return 'ACQ.TRADE_STATUS_ERROR';
    trade.state = 'closed';
    return {};
  });
  add('refund', (trade, { out_request_no: no = '', refund_amount: yuan }) => {
    const isNew = !trade.refunds.has(no);
    if (world.faults.alipay === 'refusing') return 'ACQ.SELLER_BALANCE_NOT_ENOUGH';
    return refundTrade(trade, no, fenOf(yuan))
      ? { fund_change: isNew ? 'Y' : 'N' }
      : 'ACQ.REFUND_AMT_NOT_EQUAL_TOTAL';
  });
  add('fastpay/refund/query', ({ refunds }, { out_request_no: no = '' }) =>
    refunds.has(no) ? { refund_status: 'REFUND_SUCCESS' } : refunds.size > 0 ? {} : 'TRADE_NOT_EXIST',
  );

  return (
    { out_trade_no: orderNo = '', total_amount: yuan, subject, product_code: product },
    request,
    reply,
  ) => {
    const { method = '', notify_url: notifyUrl = '', return_url: returnUrl } = queryOf(request);
    if (product !== PRODUCTS[method]) return reply.code(400).send('Wrong product code');
    const trade: Trade = openTrade(world, orderNo, fenOf(yuan), (changes, tampered = (body) => body) => {
      const fields = {
        app_id: APP_ID,
        seller_id: SELLER_ID,
        subject,
        ...describe(orderNo, trade),
        ...changes,
      } as Record<string, string>;
      const body = new URLSearchParams({
        ...fields,
        sign_type: 'RSA2',
        sign: kit.signAsAlipay(signedText(fields)),
      }).toString();
      return fetch(notifyUrl, {
        method: 'POST',
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
        body: tampered(body),
      });
    });
    return checkout(world, 'alipay', trade, request, reply, returnUrl);
  };
}
