// What is asked of a case as a whole, and so of every module that files something in one.
import { and, eq, isNull } from 'drizzle-orm';
import type { Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { deleteRow } from '../../http/rows';
import type { Services } from '../../services';
import { caseMembers, tidyName } from '../accounts';
import {
  CASE_ERRORS,
  cases,
  createCase,
  describeCase,
  findCase,
  findNamedCases,
  keyOfCase,
  lockCase,
  managesMembers,
  updateCase,
} from '../cases';
import { revokeSharesOf } from '../delivery';
import { attestations, inCase } from '../evidence';
import { batchSteps } from '../imports';
import { idsMatching, saveSelection, startBulkAction } from '../selections';
import { attentionOf } from './attention';
import { countsOf, spendingOf } from './totals';

async function deleteCase(tx: Tx, caller: Caller, id: string) {
  const row = await lockCase(tx, caller, id, 'update');
  if (!managesMembers(caller, row)) throw new ApiError(CASE_ERRORS.notManager);
  const holdsSomething =
    Object.values(await countsOf(tx, id)).some(Boolean) ||
    (await tx.$count(attestations, and(inCase([id]), isNull(attestations.purgedAt)))) ||
    // Rows that are still to be written may name it.
    (await tx.$count(batchSteps, eq(batchSteps.accountId, row.accountId)));
  if (holdsSomething) throw new ApiError(CASE_ERRORS.notEmpty);
  await tx.delete(caseMembers).where(eq(caseMembers.caseId, id));
  return deleteRow(tx, cases, eq(cases.id, id));
}

/** Doing it again gives the same case, but only while that shows the evidence to nobody else. */
async function caseForLabel(tx: Tx, caller: Caller, name: string, clientId?: string) {
  const same = (await findNamedCases(tx, caller, [{ name }])).get(keyOfCase({ name }));
  const earlier = same && !same.isNew && !same.problem ? await findCase(tx, caller, same.id) : undefined;
  if (earlier?.name !== tidyName(name) || (clientId && clientId !== earlier.clientId))
    return createCase(tx, caller, { name, clientId });
  const { members } = await describeCase(tx, caller, earlier);
  if (members.some(({ memberId }) => memberId !== caller.user.id))
    throw new ApiError(CASE_ERRORS.nameTaken, { name });
  return earlier;
}

function caseworkHandlers(services: Services) {
  const { db } = services;
  return {
    getAttention: ({ caller }) => attentionOf(db, caller),

    async getCaseTotals({ caller, path }) {
      const row = await findCase(db, caller, path.id);
      return { ...(await countsOf(db, row.id)), spending: await spendingOf(db, row) };
    },

    updateCaseFile: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const { row, formerWriters } = await updateCase(tx, caller, path.id, body);
        await revokeSharesOf(tx, caller, row.id, formerWriters);
        return describeCase(tx, caller, row);
      }),

    deleteCaseFile: ({ caller, path, commit }) => commit((tx) => deleteCase(tx, caller, path.id)),

    async createCaseFromLabel({ caller, body: { label, clientId }, commit }) {
      const name = label.trim();
      const ids = await idsMatching(db, caller, { label: name });
      return commit(async (tx) => {
        const row = await caseForLabel(tx, caller, name, clientId);
        await startBulkAction(services, tx, caller, await saveSelection(tx, caller, ids), {
          verb: 'file',
          caseId: row.id,
        });
        return describeCase(tx, caller, row);
      });
    },
  } satisfies Partial<Handlers>;
}

export const caseworkModule = { handlers: caseworkHandlers, personalData: [] };
