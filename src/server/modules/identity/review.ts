import { and, desc, eq, inArray, ne, or } from 'drizzle-orm';
import type { Db } from '../../db/database';
import type { Handlers, SignedInCall } from '../../http/call';
import { ApiError } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { findRow } from '../../http/rows';
import { accounts, matchingAccounts } from '../accounts';
import { readAttachments } from '../attachments';
import type { IdentityServices } from './apply';
import { IDENTITY_ERRORS } from './errors';
import { moveVerification } from './status';
import { verifications } from './tables';
import { describeVerification, describeVerifications, numberOf } from './views';

const onThisPlatform = (platformId: string) => eq(verifications.platformId, platformId);

const findVerification = (db: Db, platformId: string, id: string) =>
  findRow(db, verifications, onThisPlatform(platformId), eq(verifications.id, id));

export const countPendingVerifications = (db: Db, platformId: string) =>
  db.$count(verifications, and(onThisPlatform(platformId), eq(verifications.status, 'pending')));

const hasOtherOperator = async (db: Db, id: string) =>
  (await db.$count(
    accounts,
    and(eq(accounts.role, 'operator'), eq(accounts.status, 'active'), ne(accounts.id, id)),
  )) > 0;

export function reviewHandlers(services: IdentityServices) {
  const { db, keyring } = services;

  const decide = (
    { caller, path, commit }: SignedInCall & { path: { id: string } },
    move: 'approve' | 'reject' | 'revoke',
    reason?: string,
  ) =>
    commit(async (tx, audit) => {
      const row = await findVerification(tx, caller.platformId, path.id);
      const isOwn = move === 'approve' && row.accountId === caller.actor.id;
      if (isOwn && (await hasOtherOperator(tx, row.accountId)))
        throw new ApiError(IDENTITY_ERRORS.ownApplication);
      audit.subjects.push(row.accountId);
      return describeVerification(
        { db: tx, keyring },
        await moveVerification(services, tx, row, isOwn ? 'approveOwn' : move, reason),
      );
    });

  return {
    async listVerifications({ platformId, query }) {
      const { q, status, method } = query;
      const applicants = db.select({ id: accounts.id }).from(accounts).where(matchingAccounts(q));
      const { rows, total } = await pageOfRows(services, verifications, query, {
        where: and(
          onThisPlatform(platformId),
          q?.trim()
            ? or(anyContains(q, verifications.legalName), inArray(verifications.accountId, applicants))
            : undefined,
          status && eq(verifications.status, status),
          method && eq(verifications.method, method),
        ),
        // What waits for the operator comes first.
        order: [
          desc(eq(verifications.status, 'pending')),
          ...orderOf(query, verifications.createdAt, verifications.id),
        ],
      });
      return { list: await describeVerifications(services, rows), total };
    },
    async getVerification({ caller, path }) {
      const row = await findVerification(db, caller.platformId, path.id);
      const isOwn = row.accountId === caller.actor.id || undefined;
      return { ...(await describeVerification(services, row)), isOwn };
    },

    async revealVerification({ platformId, path, commit }) {
      const row = await commit(async (tx, audit) => {
        const found = await findVerification(tx, platformId, path.id);
        audit.subjects.push(found.accountId);
        return found;
      });
      const pictures = await readAttachments(services, row.pictureIds);
      return {
        number: numberOf(keyring, row),
        pictures: pictures.map(
          ({ mediaType, content }) => `data:${mediaType};base64,${content.toString('base64')}`,
        ),
      };
    },

    approveVerification: (call) => decide(call, 'approve'),
    rejectVerification: (call) => decide(call, 'reject', call.body.reason),
    revokeVerification: (call) => decide(call, 'revoke', call.body.reason),
  } satisfies Partial<Handlers>;
}
