import { createHash, randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { TOKEN_COOKIE, XSRF_COOKIE } from '#rules/wire';
import type { AnyCall } from './call';

/** Derived from the login, so that a cookie planted by a neighbouring site is of no use. */
export const xsrfTokenOf = (token: string) =>
  createHash('sha256').update(`xsrf ${token}`).digest('base64url');

export function setLoginCookies(reply: FastifyReply, token: string, expires: Date) {
  const options = { path: '/', sameSite: 'lax', secure: 'auto', expires } as const;
  reply.setCookie(TOKEN_COOKIE, token, { ...options, httpOnly: true });
  reply.setCookie(XSRF_COOKIE, xsrfTokenOf(token), options);
}

export function clearLoginCookies(reply: FastifyReply) {
  for (const name of [TOKEN_COOKIE, XSRF_COOKIE]) reply.clearCookie(name, { path: '/' });
}

const BROWSER_COOKIE = 'yz-browser';

/** Ties a sign-in that takes several requests to the browser that began it. */
export function markBrowser({ request, reply }: Pick<AnyCall, 'request' | 'reply'>): string {
  const mark = browserMarkOf(request) || randomBytes(32).toString('base64url');
  reply.setCookie(BROWSER_COOKIE, mark, { path: '/', sameSite: 'lax', secure: 'auto', httpOnly: true });
  return mark;
}

export const browserMarkOf = ({ cookies }: FastifyRequest) => cookies[BROWSER_COOKIE] ?? '';
