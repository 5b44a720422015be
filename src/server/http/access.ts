import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  ACCOUNT_HEADER,
  QUOTE_HEADER,
  tabCookieName,
  TOKEN_COOKIE,
  TOKEN_HEADER,
  XSRF_HEADER,
} from '#rules/wire';
import { isInPerson, type Caller } from './call';
import { ApiError, HTTP_ERRORS } from './errors';
import { clearLoginCookies, xsrfTokenOf } from './login-cookies';

/** How requests are tied to accounts and platforms. The modules that own those supply it. */
export interface Gate {
  /** Only an API key has scopes. */
  byToken(token: string): Promise<{ caller: Caller; scopes?: readonly string[] } | undefined>;
  byLink(ticket: string, path: string): Promise<Caller | undefined>;
  visitorPlatform(notaryId: string | undefined, hostname: string): Promise<string>;
}

export interface AccessRule {
  credentials: readonly string[];
  roles: readonly string[];
  scopes: readonly string[];
  inPerson: boolean;
}

function queryText(request: FastifyRequest, name: string): string | undefined {
  const value = (request.query as Record<string, unknown>)[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function quotedPricesIn({ headers }: FastifyRequest) {
  const quoted = [...new URLSearchParams(headers[QUOTE_HEADER]?.toString())];
  if (quoted.some(([, fen]) => !/^\d{1,12}$/.test(fen))) throw new ApiError(HTTP_ERRORS.malformed);
  return Object.fromEntries(quoted.map(([service, fen]) => [service, Number(fen)]));
}

function presentedToken(request: FastifyRequest) {
  const { headers, cookies, method } = request;
  const header = headers[TOKEN_HEADER];
  if (typeof header === 'string' && header) return { token: header, scheme: 'loginHeader' };
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (bearer) return { token: bearer, scheme: 'loginBearer' };
  const tab = method === 'GET' ? queryText(request, 'tab') : undefined;
  const cookie = (tab && cookies[tabCookieName(tab)]) || cookies[TOKEN_COOKIE];
  return cookie ? { token: cookie, scheme: 'loginCookie' } : undefined;
}

async function identify(gate: Gate, rule: AccessRule, request: FastifyRequest): Promise<Caller | undefined> {
  const ticket = queryText(request, 'ticket');
  if (ticket && rule.credentials.includes('signedLink'))
    return gate.byLink(ticket, request.url.split('?')[0] ?? '');

  const presented = presentedToken(request);
  const found = presented && (await gate.byToken(presented.token));
  if (!found) return undefined;
  const { caller, scopes } = found;
  if (scopes && presented.scheme !== 'loginBearer') return undefined;
  const scheme = scopes ? 'apiKey' : presented.scheme;
  if (!rule.credentials.includes(scheme))
    throw new ApiError(scopes ? HTTP_ERRORS.needsLogin : HTTP_ERRORS.forbidden);

  const scope = scopes && rule.scopes.find((needed) => !scopes.includes(needed));
  if (scope) throw new ApiError(HTTP_ERRORS.outOfScope, { scope });
  const isCookieWrite = scheme === 'loginCookie' && request.method !== 'GET';
  if (isCookieWrite && request.headers[XSRF_HEADER.toLowerCase()] !== xsrfTokenOf(presented.token)) {
    throw new ApiError(HTTP_ERRORS.forged);
  }
  return caller;
}

function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof ApiError)) throw error;
}

/** Closed by default: a request passes only with a credential and a role that the contract lists. */
export async function authorise(gate: Gate, rule: AccessRule, request: FastifyRequest, reply: FastifyReply) {
  if (rule.roles.includes('visitor')) {
    // Otherwise another site's form could sign a visitor in to an account of its choosing.
    if (request.method !== 'GET' && request.headers['sec-fetch-site'] === 'cross-site') {
      throw new ApiError(HTTP_ERRORS.forged);
    }
    // Where a login is optional, one that has ended or does not fit is as good as none.
    const known =
      rule.roles.length > 1 ? await identify(gate, rule, request).catch(ignoreRefusal) : undefined;
    return {
      caller: known,
      platformId:
        known?.platformId ?? (await gate.visitorPlatform(queryText(request, 'notaryId'), request.hostname)),
    };
  }
  const caller = await identify(gate, rule, request);
  if (!caller) {
    // The page cannot remove an HttpOnly cookie itself.
    const cookie = request.cookies[TOKEN_COOKIE];
    if (cookie && !(await gate.byToken(cookie))) clearLoginCookies(reply);
    throw new ApiError(HTTP_ERRORS.notSignedIn);
  }
  // Tabs may share a login, which one of them can switch to a sub-account.
  const expected = request.headers[ACCOUNT_HEADER];
  if (expected && expected !== caller.user.id) throw new ApiError(HTTP_ERRORS.accountSwitched);
  if (!rule.roles.includes(caller.role)) throw new ApiError(HTTP_ERRORS.forbidden);
  if (rule.inPerson && !isInPerson(caller)) throw new ApiError(HTTP_ERRORS.notInPerson);
  return { caller: { ...caller, quotedPrices: quotedPricesIn(request) }, platformId: caller.platformId };
}
