import { base32crockford } from '@scure/base';
import { sha256Hex, toBytes } from '#proof';
import type { Keyring } from '../../../keyring';
import { HOUR } from '../../../time';

const PASS_MS = 12 * HOUR;

const derive = ({ vault }: Keyring, from: string, what: string) =>
  Buffer.from(vault.fingerprint(from, `share ${what}`), 'hex');

export const tokenOf = (keyring: Keyring, shareId: string) =>
  derive(keyring, shareId, 'token').subarray(0, 18).toString('base64url');

export const extractionCodeOf = (keyring: Keyring, shareId: string) =>
  base32crockford.encode(derive(keyring, shareId, 'code')).slice(0, 6);

export const digestOfSecret = (secret: string) => sha256Hex(toBytes(secret));

/** Compares digests, so that the time taken says nothing of the secret. */
export const isSameSecret = (given: string, known: string) => digestOfSecret(given) === digestOfSecret(known);

/** A signed ticket that lets a visitor fetch the share's files without giving the extraction code again. */
export const passFor = (keyring: Keyring, shareId: string, expiry = Date.now() + PASS_MS) =>
  `${shareId}.${expiry}.${derive(keyring, `${shareId} ${expiry}`, 'pass').toString('base64url')}`;

/** The id of the pass's share. Undefined if the pass is forged or has expired. */
export function shareOfPass(keyring: Keyring, pass: string): string | undefined {
  const [, shareId = '', expiry] = /^([0-9a-f-]{36})\.(\d+)\./.exec(pass) ?? [];
  return Number(expiry) > Date.now() && isSameSecret(pass, passFor(keyring, shareId, Number(expiry)))
    ? shareId
    : undefined;
}
