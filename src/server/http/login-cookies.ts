import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { TOKEN_COOKIE, XSRF_COOKIE } from '#rules/wire';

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
