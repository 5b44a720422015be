import { hex } from '@scure/base';
import { and, desc, eq, lt } from 'drizzle-orm';
import { consistencyPath, encodeTrust, trustFingerprint } from '#proof';
import type { Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { windowOf } from '../../http/paging';
import { fieldsOf } from '../../http/rows';
import type { Uses } from '../../services';
import { LOG_ERRORS } from './errors';
import { signedLog } from './log';
import { proveInclusion } from './proofs';
import { checkpoints, logEntries } from './tables';
import { hashRanges } from './tree';
import { ownTrust } from './trust-file';

export function logHandlers(services: Uses<'db' | 'keyring' | 'config'>) {
  const { db, config } = services;
  return {
    async getTrust() {
      const trust = await ownTrust(services);
      return { content: encodeTrust(trust), fingerprint: trustFingerprint(trust) };
    },

    async listLogEntries({ query }) {
      const { id, size } = await signedLog(services);
      const { limit, offset } = windowOf(config, query);
      const rows = await db
        .select()
        .from(logEntries)
        .where(and(eq(logEntries.logId, id), lt(logEntries.index, size - offset)))
        .orderBy(desc(logEntries.index))
        .limit(limit);
      const list = rows.flatMap(({ index, digest, enteredAt }) =>
        index !== null && enteredAt ? [{ index, digest, enteredAt: enteredAt.toISOString() }] : [],
      );
      return { list, total: size };
    },

    async listCheckpoints({ query }) {
      const ofThisLog = eq(checkpoints.logId, (await signedLog(services)).id);
      const { limit, offset } = windowOf(config, query);
      const rows = await db
        .select()
        .from(checkpoints)
        .where(ofThisLog)
        .orderBy(desc(checkpoints.size))
        .limit(limit)
        .offset(offset);
      return {
        list: rows.map((row) => fieldsOf(row, 'size', 'root', 'note', 'signedAt')),
        total: await db.$count(checkpoints, ofThisLog),
      };
    },

    async getInclusionProof({ query: { index } }) {
      const { size, checkpoint } = await signedLog(services);
      if (!checkpoint || index >= size) throw new ApiError(LOG_ERRORS.outOfRange, { size });
      return { proof: await proveInclusion(db, index, checkpoint) };
    },

    async getConsistencyProof({ query: { from, to } }) {
      const { id, size } = await signedLog(services);
      if (from > to || to > size) throw new ApiError(LOG_ERRORS.outOfRange, { size });
      return {
        hashes: (await hashRanges(db, id, consistencyPath(from, to))).map((hash) => hex.encode(hash)),
      };
    },
  } satisfies Partial<Handlers>;
}
