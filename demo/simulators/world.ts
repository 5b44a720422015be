import { generateKeyPairSync, randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

export type ProviderName = 'aliyun' | 'wechat' | 'oidc' | 'alipay' | 'smtp';

/** How a provider misbehaves. Not every provider knows every way. */
export type Fault = 'down' | 'slow' | 'refusing' | 'forged' | 'wrongAudience' | 'wrongNonce';

export interface Received {
  to: string;
  subject?: string;
  text: string;
}

/** What the simulators share. */
export interface World {
  /** Known once the server listens. */
  url: string;
  faults: Partial<Record<ProviderName, Fault>>;
  /** Every SMS and e-mail, oldest first. */
  inbox: Received[];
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
