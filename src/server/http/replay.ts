// Makes any write safe to repeat. `commit` alone repeats only a transaction's result, which is not
// enough for a handler that checks a code first, or answers with a secret that it made outside.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq } from 'drizzle-orm';
import { canonicalJson } from '#proof';
import type { Db } from '../db/database';
import { createVault } from '../keyring/vault';
import type { Commit } from './call';
import { ApiError, HTTP_ERRORS } from './errors';
import { idempotencyKeys } from './tables';

const VISITOR = '00000000-0000-0000-0000-000000000000';
const CONCURRENT_WAIT_MS = 15_000;
const CONCURRENT_POLL_MS = 100;

interface Repeatable {
  key: string;
  userId: string | undefined;
  request: object;
  commit: Commit;
}

/** Runs the handler once for a key, and gives a repetition the first reply. */
export async function handleOnce(
  db: Db,
  { key, userId: actorId = VISITOR, request, commit }: Repeatable,
  handle: (commit: Commit) => unknown,
): Promise<unknown> {
  // A request may hold a password and a reply an API key. Only the caller has the key that opens this record.
  const vault = createVault(createHash('sha256').update(key).digest());
  const record = {
    actorId,
    key: vault.fingerprint(actorId, 'key'),
    requestDigest: vault.fingerprint(canonicalJson(request), 'request'),
  };
  const thisKey = and(eq(idempotencyKeys.actorId, actorId), eq(idempotencyKeys.key, record.key));

  async function earlierReply() {
    for (let waited = 0; waited < CONCURRENT_WAIT_MS; waited += CONCURRENT_POLL_MS) {
      const [earlier] = await db.select().from(idempotencyKeys).where(thisKey);
      if (!earlier) return undefined;
      if (earlier.requestDigest !== record.requestDigest) throw new ApiError(HTTP_ERRORS.keyReused);
      if (earlier.reply) {
        const ciphertext = Buffer.from((earlier.reply as { sealed: string }).sealed, 'base64');
        return JSON.parse(vault.decrypt(ciphertext, actorId).toString()) as { data: unknown };
      }
      await sleep(CONCURRENT_POLL_MS);
    }
    throw new ApiError(HTTP_ERRORS.alreadyDone);
  }

  const earlier = await earlierReply();
  if (earlier) return earlier.data;

  let hasCommitted = false;
  // The key is taken in the change's own transaction, so that no crash leaves one without the other.
  const commitWithKey: Commit = async (work) => {
    const result = await commit(async (tx, audit) => {
      if (!hasCommitted) {
        const taken = await tx.insert(idempotencyKeys).values(record).onConflictDoNothing().returning();
        if (taken.length === 0) throw new ApiError(HTTP_ERRORS.alreadyDone);
      }
      return work(tx, audit);
    });
    hasCommitted = true;
    return result;
  };

  try {
    const data = await handle(commitWithKey);
    if (hasCommitted) {
      const ciphertext = vault.encrypt(JSON.stringify({ data }), actorId).toString('base64');
      await db
        .update(idempotencyKeys)
        .set({ reply: { sealed: ciphertext } })
        .where(thisKey);
    }
    return data;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // A handler that refuses after a first step expects to be asked again.
    if (hasCommitted) await db.delete(idempotencyKeys).where(thisKey);
    // Otherwise the refusal may be only because an identical request was quicker.
    const concurrent = hasCommitted ? undefined : await earlierReply();
    if (!concurrent) throw error;
    return concurrent.data;
  }
}
