// The codes that a recording shows. Each is random, and its digest is in the signed log before anyone sees it.
import { randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';
import { asc, eq } from 'drizzle-orm';
import type { CodePhase } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import { ApiError } from '../../http/errors';
import { logEntries, logs, submitEntries } from '../log';
import { GUIDED_ERRORS } from './errors';
import { digestOf } from './state';
import { guidedCodes, type Code } from './tables';

const RANDOM_BYTES = 10;
/** Ten minutes of showing. It bounds what one link can add to the log. */
const MAX_CODES = 400;

const entryOf = (recordingId: string, { phase, code, issuedAt }: Code) =>
  digestOf(['yinzheng-code/1', recordingId, phase, code, issuedAt.toISOString()].join(' '));

export async function addCode(tx: Tx, recordingId: string, phase: CodePhase): Promise<Code> {
  if ((await tx.$count(guidedCodes, eq(guidedCodes.recordingId, recordingId))) >= MAX_CODES)
    throw new ApiError(GUIDED_ERRORS.tooManyCodes);
  const code = {
    phase,
    code: `YZ${base32crockford.encode(randomBytes(RANDOM_BYTES))}`,
    issuedAt: new Date(),
  };
  const digest = entryOf(recordingId, code);
  const idOf = await submitEntries(tx, [digest]);
  await tx.insert(guidedCodes).values({ ...code, recordingId, logEntryId: idOf(digest) });
  return code;
}

/** In the order of issue, each with its place in the log. */
export function codesOf(db: Db, recordingId: string) {
  const { phase, code, issuedAt } = guidedCodes;
  return db
    .select({
      phase,
      code,
      issuedAt,
      logEntry: logEntries.digest,
      logOrigin: logs.origin,
      logIndex: logEntries.index,
    })
    .from(guidedCodes)
    .innerJoin(logEntries, eq(logEntries.id, guidedCodes.logEntryId))
    .leftJoin(logs, eq(logs.id, logEntries.logId))
    .where(eq(guidedCodes.recordingId, recordingId))
    .orderBy(asc(issuedAt), asc(logEntries.id));
}

export async function phasesOf(db: Db, recordingId: string) {
  const rows = await db
    .selectDistinct({ phase: guidedCodes.phase })
    .from(guidedCodes)
    .where(eq(guidedCodes.recordingId, recordingId));
  return rows.map(({ phase }) => phase);
}
