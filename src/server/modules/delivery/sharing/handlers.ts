import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { NewCollectionShare } from '#generated/types';
import type { Tx } from '../../../db/database';
import type { Caller, Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import { findRow } from '../../../http/rows';
import type { Uses } from '../../../services';

import { ACCOUNT_ERRORS, mayWrite, ownedBy, requireWriteAccess, writeAccessOf } from '../../accounts';
import { findCase, lockCase } from '../../cases';
import { attestations, EVIDENCE_ERRORS, findOwned, findWritable, requireDownloadable } from '../../evidence';
import { shares } from '../tables';
import { insertShare } from './create';
import { describeDisclosure } from './disclosure';

import { revoke } from './revoke';
import { describeShare, including, sharesWhere, type ShareServices } from './shares';

const lockSeen = (tx: Tx, caller: Caller, ids: string[]) =>
  tx
    .select()
    .from(attestations)
    .where(and(inArray(attestations.id, ids), ownedBy(attestations, caller), isNull(attestations.purgedAt)))
    .orderBy(attestations.id)
    .for('no key update');

async function requireShareable(tx: Tx, caller: Caller, ids: string[]) {
  const rows = await lockSeen(tx, caller, ids);
  if (rows.length < ids.length) throw new ApiError(EVIDENCE_ERRORS.notFound);
  const writesIn = await writeAccessOf(tx, caller);
  for (const row of rows) {
    if (!mayWrite(writesIn, row)) throw new ApiError(ACCOUNT_ERRORS.readOnly);
    if (row.purgeAt) throw new ApiError(EVIDENCE_ERRORS.deleted);
    requireDownloadable(row);
  }
}

export function shareHandlers(services: ShareServices & Uses<'blobs' | 'logger'>) {
  const { db } = services;
  const describe = async (call: SignedInCall, id: string) =>
    describeShare(services, call, await findRow(db, shares, eq(shares.id, id)), call.caller);

  async function list(call: SignedInCall, where: SQL) {
    const rows = await sharesWhere(db, where);
    return wholeList(
      await Promise.all(rows.map((share) => describeShare(services, call, share, call.caller))),
    );
  }

  async function create(call: SignedInCall, body: NewCollectionShare) {
    const { caller } = call;
    const { id } = await call.commit(async (tx, audit) => {
      if (body.caseId) await lockCase(tx, caller, body.caseId, 'key share');
      await requireShareable(tx, caller, body.attestationIds);
      audit.subjects.push(...body.attestationIds);
      return insertShare(services, tx, caller, body);
    });
    return describe(call, id);
  }

  return {
    createShare: (call) => create(call, { ...call.body, attestationIds: [call.body.id] }),
    createCollectionShare: (call) => create(call, call.body),

    getDisclosure: async ({ caller, query }) =>
      describeDisclosure(services, requireDownloadable(await findOwned(db, caller, query.id))),

    listShares: async (call) =>
      list(call, including((await findWritable(db, call.caller, call.query.id)).id)),

    async listCaseShares(call) {
      const { id: caseId } = await findCase(db, call.caller, call.path.id);
      await requireWriteAccess(db, call.caller, { caseId });
      return list(call, eq(shares.listedIn, caseId));
    },

    /** Whoever may change one of its records may end it. */
    async revokeShare(call) {
      const { caller, path } = call;
      await call.commit(async (tx) => {
        const share = await findRow(tx, shares, eq(shares.id, path.id));
        const [seen, writesIn] = [
          await lockSeen(tx, caller, share.attestationIds),
          await writeAccessOf(tx, caller),
        ];
        // A bundle may hold only what an office issued, and so none of the firm's records.
        if (
          share.attestationIds.length === 0 &&
          (await tx.$count(shares, and(eq(shares.id, share.id), ownedBy(shares, caller))))
        )
          return revoke(tx, caller, share);
        if (seen.length === 0) throw new ApiError(EVIDENCE_ERRORS.notFound);
        if (!seen.some((row) => mayWrite(writesIn, row))) throw new ApiError(ACCOUNT_ERRORS.readOnly);
        await revoke(tx, caller, share);
      });
      return describe(call, path.id);
    },
  } satisfies Partial<Handlers>;
}
