import { sign, verify } from 'node:crypto';
import type { ShortLink } from '#generated/types';
import type { Caller } from '../../http/call';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { getPlatform, publicLink } from '../platforms';
import { callerByCredential } from './credentials';

const LIFETIME_MS = 5 * MINUTE;

const messageOf = (credentialId: string, expiry: string, path: string) =>
  Buffer.from(`${credentialId} ${expiry} ${path}`);

/** A ticket that opens one path as this caller. It ends early if the caller's login does. */
function signLink({ keyring }: Uses<'keyring'>, { credentialId }: Caller, path: string) {
  const expiresAt = fromNow(LIFETIME_MS);
  const expiry = String(expiresAt.getTime());
  const signature = sign(null, messageOf(credentialId, expiry, path), keyring.link.privateKey);
  return { ticket: [credentialId, expiry, signature.toString('base64url')].join('.'), expiresAt };
}

export async function callerByLink({ db, keyring }: Uses<'db' | 'keyring'>, ticket: string, path: string) {
  const [credentialId = '', expiry = '', signature = ''] = ticket.split('.');
  const message = messageOf(credentialId, expiry, path);
  const isGood =
    Number(expiry) > Date.now() &&
    verify(null, message, keyring.link.publicPart, Buffer.from(signature, 'base64url'));
  return isGood ? callerByCredential(db, credentialId) : undefined;
}

export async function shortLink(
  services: Uses<'db' | 'keyring' | 'config'>,
  caller: Caller,
  path: string,
): Promise<ShortLink> {
  const { ticket, expiresAt } = signLink(services, caller, path);
  const url =
    publicLink(await getPlatform(services.db, caller.platformId), path, { ticket }) ??
    `${services.config.basePath}${path}?ticket=${ticket}`;
  return { url, expiresAt: expiresAt.toISOString() };
}
