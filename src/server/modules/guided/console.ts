// What a signed-in user does: prepares a recording, and gets the link for the phone.
import { randomUUID } from 'node:crypto';
import { and, desc, eq, exists, isNull, or } from 'drizzle-orm';
import type { GuidedRecording } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { anyContains, pageOfRows } from '../../http/paging';
import { deleteRow, fieldsOf, findRow, insertRow, lockRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownedBy, ownerOf, personalTo } from '../accounts';
import { clientNameOf, enterCase } from '../cases';
import { attestations, requireVerification } from '../evidence';
import { agreePrices } from '../money';
import { pageLink } from '../platforms';
import { GUIDED_ERRORS } from './errors';
import { digestOf, statusOf, tokenOf } from './state';
import { guidedRecordings as table, type GuidedRow } from './tables';

/** As long as the parts of an unfinished upload are kept. */
const LINK_LIFE_MS = 7 * DAY;

/** Its link preserves in its maker's name, so nobody else sees it. Nor does a maker who has lost its evidence. */
export function seenBy(db: Db, caller: Caller) {
  const evidence = db
    .select({ id: attestations.id })
    .from(attestations)
    .where(and(eq(attestations.id, table.attestationId), ownedBy(attestations, caller)));
  return and(
    personalTo(table, ownerOf(caller)),
    ownedBy(table, caller),
    or(isNull(table.attestationId), exists(evidence)),
  );
}

export const describeRecording = (row: GuidedRow): GuidedRecording => ({
  ...fieldsOf(row, 'id', 'name', 'scene', 'verdict', 'attestationId', 'createdAt', 'expiresAt'),
  status: statusOf(row),
});

/** Makes every check that could refuse evidence now, before anything is recorded. */
async function admit(tx: Tx, caller: Caller, caseId?: string | null) {
  await requireVerification(tx, caller);
  if (caseId) await enterCase(tx, caller, caseId);
  const { mobile: price } = await agreePrices(tx, caller, [{ service: 'mobile', quantity: 1 }]);
  return { price, person: fieldsOf(caller.actor, 'id', 'name'), expiresAt: fromNow(LINK_LIFE_MS) };
}

async function lockUnlessChecking(tx: Tx, caller: Caller, id: string) {
  const row = await lockRow(tx, table, seenBy(tx, caller), eq(table.id, id));
  if (statusOf(row) === 'checking') throw new ApiError(GUIDED_ERRORS.checking);
  return row;
}

export function consoleHandlers(services: Uses<'db' | 'config' | 'keyring'>) {
  const { db, keyring } = services;
  return {
    async listGuidedRecordings({ caller, query }) {
      const { rows, total } = await pageOfRows(services, table, query, {
        where: and(
          seenBy(db, caller),
          anyContains(query.q, table.name),
          query.scene && eq(table.scene, query.scene),
        ),
        order: [desc(table.createdAt), desc(table.id)],
      });
      return { list: rows.map(describeRecording), total };
    },

    async getGuidedRecording(call) {
      const row = await findRow(db, table, seenBy(db, call.caller), eq(table.id, call.path.id));
      const token = tokenOf(keyring, row);
      const link = await pageLink(services, call, linkTo(PAGES.guidedPhone, { token }));
      return { ...describeRecording(row), token, link };
    },

    createGuidedRecording: ({ caller, body: { scene, name, caseId, ...notes }, commit }) =>
      commit(async (tx) => {
        const terms = await admit(tx, caller, caseId);
        const onBehalfOf = notes.onBehalfOf?.trim() || (caseId && (await clientNameOf(tx, caseId)));
        const id = randomUUID();
        const row = await insertRow(tx, table, {
          ...{ id, scene, caseId, ...ownerOf(caller), ...terms },
          name: name?.trim() || null,
          notes: { ...notes, onBehalfOf },
          tokenHash: digestOf(tokenOf(keyring, { id, ...terms })),
        });
        return describeRecording(row);
      }),

    reopenGuidedRecording: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const { id, caseId } = await lockUnlessChecking(tx, caller, path.id);
        const terms = await admit(tx, caller, caseId);
        const tokenHash = digestOf(tokenOf(keyring, { id, ...terms }));
        const anew = { ...terms, tokenHash, attestationId: null, verdict: null, sentBytes: 0 };
        return describeRecording(await updateRow(tx, table, anew, eq(table.id, id)));
      }),

    deleteGuidedRecording: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const { id } = await lockUnlessChecking(tx, caller, path.id);
        return deleteRow(tx, table, eq(table.id, id));
      }),
  } satisfies Partial<Handlers>;
}
