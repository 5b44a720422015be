import { and, arrayOverlaps, eq, lt } from 'drizzle-orm';
import { canonicalJson, sha256Hex, toBytes } from '#proof';
import { only, transact, type Db, type Tx } from '../db/database';
import { DAY, fromNow } from '../time';
import { isInPerson, type AuditNote, type Caller, type Work } from './call';
import { ApiError, HTTP_ERRORS } from './errors';
import { auditEvents, idempotencyKeys } from './tables';

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

interface Write {
  operation: string;
  platformId: string;
  caller: Caller | undefined;
  address: string;
  input: object;
  idempotencyKey: string | undefined;
}

/** The `id` of a value, of its parts, and of the items of its lists. */
function idsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'id' in value && typeof value.id === 'string' ? [value.id] : Object.values(value).flatMap(idsIn);
}

const everyIdIn = (reply: unknown) => [...new Set(JSON.stringify(reply ?? null).match(UUID))];

async function audited<Result>(tx: Tx, write: Write, work: Work<Result>) {
  const note: AuditNote = { subjects: [] };
  const result = await work(tx, note);
  const { operation, platformId, address, caller } = write;
  const subjects = [...new Set([...note.subjects, ...idsIn([write.input, result])])];
  await tx.insert(auditEvents).values({
    operation,
    platformId,
    address,
    subjects,
    accountId: caller?.holder.id,
    actorId: caller?.actor.id ?? note.actorId,
    actingAsId: caller && !isInPerson(caller) ? caller.user.id : undefined,
  });
  return result;
}

export function commitWrite<Result>(db: Db, write: Write, work: Work<Result>): Promise<Result> {
  return transact(db, async (tx) => {
    const { caller, idempotencyKey: key } = write;
    if (!key || !caller) return audited(tx, write, work);

    const actorId = caller.user.id;
    const requestDigest = sha256Hex(toBytes(canonicalJson([write.operation, write.platformId, write.input])));
    const thisKey = and(eq(idempotencyKeys.actorId, actorId), eq(idempotencyKeys.key, key));
    // An identical request that is still running holds the row, so this waits for it and then reads its reply.
    const [isFirst] = await tx
      .insert(idempotencyKeys)
      .values({ actorId, key, requestDigest })
      .onConflictDoNothing()
      .returning();
    if (isFirst) {
      const reply = await audited(tx, write, work);
      await tx
        .update(idempotencyKeys)
        .set({ reply, subjects: everyIdIn(reply) })
        .where(thisKey);
      return reply;
    }
    const earlier = only(await tx.select().from(idempotencyKeys).where(thisKey));
    if (earlier.requestDigest !== requestDigest) throw new ApiError(HTTP_ERRORS.keyReused);
    if (!earlier.subjects) throw new ApiError(HTTP_ERRORS.alreadyDone);
    return earlier.reply as Result;
  });
}

/** The keys stay, so that a repeated request still does nothing twice. */
export const forgetReplies = (tx: Tx, ids: string[]) =>
  tx
    .update(idempotencyKeys)
    .set({ reply: null, subjects: null })
    .where(arrayOverlaps(idempotencyKeys.subjects, ids));

export const forgetOldKeys = (db: Db) =>
  db.delete(idempotencyKeys).where(lt(idempotencyKeys.createdAt, fromNow(-DAY)));
