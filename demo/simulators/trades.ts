import { randomInt } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendPage } from './pages';
import type { ProviderName, Trade, World } from './world';

export function openTrade(world: World, orderNo: string, amount: number, notify: Trade['notify']): Trade {
  const trade = world.trades.get(orderNo) ?? {
    amount,
    state: 'unpaid',
    tradeNo: String(randomInt(2 ** 47)),
    refunds: new Map(),
    notify,
  };
  world.trades.set(orderNo, trade);
  return trade;
}

/** False if it would refund more than was paid. The same number refunds once. */
export function refundTrade({ state, amount, refunds }: Trade, refundNo: string, refund: number): boolean {
  const others = [...refunds].reduce((sum, [no, earlier]) => sum + (no === refundNo ? 0 : earlier), 0);
  if (state !== 'paid' || others + refund > amount) return false;
  refunds.set(refundNo, refund);
  return true;
}

/** The payer's page. Posting to it pays. */
export async function checkout(
  world: World,
  provider: ProviderName,
  trade: Trade,
  request: FastifyRequest,
  reply: FastifyReply,
  returnUrl?: string,
) {
  const title = `${provider === 'alipay' ? '支付宝 Alipay' : '微信支付 WeChat Pay'}（模拟 simulated）`;
  if (request.method === 'POST' && trade.state === 'unpaid') {
    trade.state = 'paid';
    if (world.faults[provider] !== 'silent') await trade.notify().catch(() => undefined);
    if (returnUrl) return reply.redirect(returnUrl);
  }
  const states = {
    unpaid: '<form method="post"><button>付款 Pay</button></form>',
    paid: '<p>已支付 Paid</p>',
    closed: '<p>已关闭 Closed</p>',
  };
  return sendPage(reply, title, `<p>¥${(trade.amount / 100).toFixed(2)}</p>${states[trade.state]}`);
}
