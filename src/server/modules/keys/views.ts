import { createPublicKey, X509Certificate } from 'node:crypto';
import { asc, eq, inArray } from 'drizzle-orm';
import type { SigningKeyInfo } from '#generated/types';
import { sha256Hex } from '#proof';
import type { Db } from '../../db/database';
import { keys } from '../../keyring';
import { logs } from '../log';

function certificateFacts(publicPart: string) {
  if (!publicPart.includes('BEGIN CERTIFICATE')) return {};
  const { subject, validTo } = new X509Certificate(publicPart);
  // A certificate may have an empty subject.
  return {
    name: (subject as string | undefined)?.replaceAll('\n', ', '),
    expiresAt: new Date(validTo).toISOString(),
  };
}

/** All signing keys, or those with these ids. */
export async function describeKeys(db: Db, ids?: string[]) {
  const rows = await db
    .select({ key: keys, origin: logs.origin })
    .from(keys)
    .leftJoin(logs, eq(logs.keyId, keys.id))
    .where(ids && inArray(keys.id, ids))
    .orderBy(asc(keys.createdAt), asc(keys.purpose));
  const list = rows.flatMap(
    ({ key: { id, purpose, publicPart, createdAt, retiredAt }, origin }): SigningKeyInfo[] => {
      if (purpose === 'vault') return [];
      const fingerprint = sha256Hex(createPublicKey(publicPart).export({ type: 'spki', format: 'der' }));
      const times = { createdAt: createdAt.toISOString(), retiredAt: retiredAt?.toISOString() };
      return [
        { id, purpose, fingerprint, name: origin ?? undefined, ...certificateFacts(publicPart), ...times },
      ];
    },
  );
  return { list, total: list.length };
}
