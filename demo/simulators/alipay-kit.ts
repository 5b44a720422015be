import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Values } from './world';

export const APP_ID = '2021000000000000';
export const SELLER_ID = '2088000000000000';

export const signedText = (fields: Values) =>
  Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');

/** What Alipay's products share. */
export interface AlipayKit {
  /** Adds a call whose signature is checked first. */
  route(
    method: 'GET' | 'POST',
    url: string,
    handler: (request: FastifyRequest, reply: FastifyReply) => unknown,
  ): void;
  answer(reply: FastifyReply, data: object): FastifyReply;
  signAsAlipay(text: string): string;
}

/** One of the gateway's pages, whose address has been checked. */
export type AlipayPage = (content: Values, request: FastifyRequest, reply: FastifyReply) => unknown;
