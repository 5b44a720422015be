import type { QrProgress, QrSignIn } from '#generated/types';
import { PAGES } from '#rules/pages';
import type { Tx } from '../../../db/database';
import type { AnyCall, Call, Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { browserMarkOf, markBrowser } from '../../../http/login-cookies';
import type { Uses } from '../../../services';
import { pageLink } from '../../platforms';
import { lockAccount } from '../accounts';
import { callerByCredential, credentialOf } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { hashOf } from '../secrets';
import { clientOf, commitSignIn } from './complete';
import { issueTicket, ticketOf } from './tickets';
import { requireWay } from './ways';

export async function startQrSignIn(services: Uses<'db' | 'config'>, call: AnyCall): Promise<QrSignIn> {
  const { platformId, request } = call;
  await requireWay(services.db, platformId, 'qr');
  const requester = {
    client: clientOf(request),
    networkAddress: request.ip,
    createdAt: new Date().toISOString(),
  };
  const data = { state: 'waiting' as const, browserHash: hashOf(markBrowser(call)), requester };
  const { token: appId, expiresAt } = await issueTicket(services.db, 'qr', platformId, data);
  return {
    appId,
    link: await pageLink(services, call, PAGES.qrApproval, { appId }),
    expiresAt: expiresAt.toISOString(),
  };
}

/** Whoever scans first holds it, so that a bystander cannot then answer with an account of their own. */
export async function advanceQrSignIn(
  tx: Tx,
  caller: Caller,
  appId: string,
  state: 'scanned' | 'approved' | 'refused',
) {
  const ticket = ticketOf(tx, 'qr', caller.platformId, appId);
  const { data } = (await ticket.read()) ?? {};
  const isOpen =
    data?.state === 'scanned'
      ? data.credentialId === caller.credentialId
      : data?.state === 'waiting' && state === 'scanned';
  if (!data || !isOpen) throw new ApiError(ACCOUNT_ERRORS.deadQrCode);
  await ticket.write({ ...data, state, credentialId: caller.credentialId });
  return data.requester;
}

export async function pollQrSignIn(
  services: Uses<'db' | 'config'>,
  call: Call<'pollQrSignIn'>,
): Promise<QrProgress> {
  const { db } = services;
  const { platformId, path, request } = call;
  const { data } = (await ticketOf(db, 'qr', platformId, path.appId).read()) ?? {};
  if (data?.browserHash !== hashOf(browserMarkOf(request))) return { state: 'expired' };
  if (data.state !== 'approved') return { state: data.state };

  const approver = await callerByCredential(db, data.credentialId ?? '');
  if (!approver) return { state: 'expired' };
  const login = await commitSignIn(services, call, async (tx, logins) => {
    const account = await lockAccount(tx, approver.actor.id);
    const { provenAt, operatorAccess } = await credentialOf(tx, approver);
    await ticketOf(tx, 'qr', platformId, path.appId).take();
    // The phone's login has passed any second factor. The new login keeps its time of proof.
    return logins.open(account, 'qr', { provenAt, operatorAccess });
  });
  return { state: 'approved', login };
}
