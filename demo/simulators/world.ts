import { generateKeyPairSync, randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export type ProviderName = 'aliyun' | 'wechat' | 'oidc' | 'alipay' | 'wechatPay' | 'smtp' | 'searxng';

/** How a provider misbehaves. Not every provider knows every way. A silent one sends no notifications, and a forgetful one does its work but never answers. An unlinked WeChat gives no unionid, and a previewing one makes a user up. */
export type Fault =
  | 'down'
  | 'slow'
  | 'refusing'
  | 'forged'
  | 'wrongAudience'
  | 'wrongNonce'
  | 'silent'
  | 'forgetful'
  | 'unlinked'
  | 'previewing';

export interface Received {
  to: string;
  subject?: string;
  text: string;
}

/** Amounts are in fen. */
export interface Trade {
  amount: number;
  state: 'unpaid' | 'paid' | 'closed';
  tradeNo: string;
  /** By refund number. */
  refunds: Map<string, number>;
  /** Sends a signed notification, with these of its values changed before or after the signing. */
  notify(signed?: Record<string, unknown>, tampered?: (body: string) => string): Promise<Response>;
}

/** What the simulators share. */
export interface World {
  /** Known once the server listens. */
  url: string;
  faults: Partial<Record<ProviderName, Fault>>;
  /** Every SMS and e-mail, oldest first. */
  inbox: Received[];
  /** Both payment providers' trades, by order number. */
  trades: Map<string, Trade>;
  /** What the search engine finds. */
  indexed: { url: string; img_src?: string }[];
}

/** Adds a provider's routes, and returns the dictionary entries that point a platform at it. */
export type Simulator = (app: FastifyInstance, world: World) => () => Record<string, string>;

export type Values = Record<string, string | undefined>;

export const queryOf = ({ query }: FastifyRequest) => query as Values;

/** Bodies stay as text, because signatures are over the very bytes. */
export const textOf = ({ body }: FastifyRequest) => (typeof body === 'string' ? body : '');
export const formOf = (request: FastifyRequest): Values =>
  Object.fromEntries(new URLSearchParams(textOf(request)));

export const randomSecret = () => randomBytes(24).toString('hex');

/** A hook for a provider's API. A slow one never answers. */
export const unlessFailing =
  (world: World, name: ProviderName) => async (_request: FastifyRequest, reply: FastifyReply) => {
    if (world.faults[name] === 'slow') reply.hijack();
    if (world.faults[name] === 'down') await reply.code(503).send({ code: 'unavailable', message: 'Down' });
  };

export const newRsaKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });
