import type { GuidedStatus } from '#generated/types';
import { sha256Hex, toBytes } from '#proof';
import type { Keyring } from '../../keyring';
import type { GuidedRow } from './tables';

export function statusOf({ received, attestationId, expiresAt }: GuidedRow): GuidedStatus {
  if (attestationId) return 'preserved';
  if (received) return 'checking';
  return expiresAt > new Date() ? 'waiting' : 'expired';
}

/**
 * Derived, so that the console can show the link again while the database holds only its digest.
 * Reopening changes it, because a recording may show the old link in the browser's address bar.
 */
export function tokenOf({ vault }: Keyring, { id, expiresAt }: Pick<GuidedRow, 'id' | 'expiresAt'>) {
  const secret = vault.fingerprint(`${id} ${expiresAt.getTime()}`, 'guided recording token');
  return Buffer.from(secret, 'hex').subarray(0, 18).toString('base64url');
}

export const digestOf = (text: string) => sha256Hex(toBytes(text));
