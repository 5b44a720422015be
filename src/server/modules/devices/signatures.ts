import { createPublicKey, verify } from 'node:crypto';
import { sha256Hex } from '#proof';
import { deviceStatement, type DeviceRequest } from '#rules/device-statement';
import type { Db } from '../../db/database';
import { ApiError } from '../../http/errors';
import { countAttempt } from '../../http/rate-limit';
import { MINUTE } from '../../time';
import { DEVICE_ERRORS } from './errors';

const MAX_SKEW_MS = 5 * MINUTE;

export const fingerprintOf = (publicKey: string) =>
  sha256Hex(Buffer.from(publicKey, 'base64url')).slice(0, 16);

function isSignedBy(key: string, statement: string, signature: string): boolean {
  // Four spellings of the last character give the same key, and only one may name it.
  if (Buffer.from(key, 'base64url').toString('base64url') !== key) return false;
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: key } });
  return verify(null, Buffer.from(statement), publicKey, Buffer.from(signature, 'base64url'));
}

/** Resolves to the statement that the device signed, if that is fresh and has not been seen before. */
export async function checkSigned(
  db: Db,
  { key, signature, ...request }: DeviceRequest & { key: string; signature: string },
): Promise<string> {
  const statement = deviceStatement(request);
  if (!isSignedBy(key, statement, signature)) throw new ApiError(DEVICE_ERRORS.badSignature);
  if (Math.abs(request.time * 1000 - Date.now()) > MAX_SKEW_MS)
    throw new ApiError(DEVICE_ERRORS.wrongClock, { time: new Date().toISOString() });
  await countAttempt(db, {
    key: `device ${key} ${request.nonce}`,
    attempts: 1,
    windowMs: 3 * MAX_SKEW_MS,
  }).catch((error: unknown) => {
    throw error instanceof ApiError ? new ApiError(DEVICE_ERRORS.replayed) : error;
  });
  return statement;
}
