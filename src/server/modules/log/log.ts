import { randomBytes } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import { decodePem, encodeLogKey } from '#proof';
import { only, type Db } from '../../db/database';
import type { Uses } from '../../services';
import { checkpoints, logs, type CheckpointRow } from './tables';

const RAW_KEY_BYTES = 32;

export async function ensureLog({ db, keyring }: Uses<'db' | 'keyring'>) {
  const origin = `yinzheng/${randomBytes(8).toString('hex')}`;
  const publicKey = decodePem('PUBLIC KEY', keyring.log.publicPart)[0].slice(-RAW_KEY_BYTES);
  await db
    .insert(logs)
    .values({ keyId: keyring.log.id, origin, verifierKey: encodeLogKey({ origin, publicKey }) })
    .onConflictDoNothing();
}

export const selectCurrentLog = ({ db, keyring }: Uses<'db' | 'keyring'>) =>
  db.select().from(logs).where(eq(logs.keyId, keyring.log.id));

export async function latestCheckpoint(db: Db, logId: number): Promise<CheckpointRow | undefined> {
  const [latest] = await db
    .select()
    .from(checkpoints)
    .where(eq(checkpoints.logId, logId))
    .orderBy(desc(checkpoints.size))
    .limit(1);
  return latest;
}

/** The log as far as it has been signed, which is all that outsiders are shown. */
export async function signedLog(services: Uses<'db' | 'keyring'>) {
  const log = only(await selectCurrentLog(services));
  const checkpoint = await latestCheckpoint(services.db, log.id);
  return { ...log, size: checkpoint?.size ?? 0, checkpoint };
}
