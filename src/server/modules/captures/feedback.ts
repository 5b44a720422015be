import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { Feedback, FeedbackList, NewFeedback } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { linkTo, PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, type ErrorKind } from '../../http/errors';
import { orderOf, windowOf } from '../../http/paging';
import type { Uses } from '../../services';
import { ownedBy } from '../accounts';
import { attestations, EVIDENCE_ERRORS, findOnPlatform, lockOwned, lockUndeleted, nameOf } from '../evidence';
import { notify } from '../notifications';
import { isCapture } from './request';
import { feedback } from './tables';

const NO_FEEDBACK: ErrorKind = {
  status: 404,
  code: '404306',
  zh: '未找到该反馈，它可能已被撤回。',
  en: 'No such report was found. It may have been withdrawn.',
};

const ANSWERED = {
  zh: '运营者答复了您对“{name}”的反馈：{answer}',
  en: 'The operator answered your report on "{name}": {answer}',
};

const { attestationId, actorName, reason, message, answer, createdAt } = feedback;
const { id, no, source, warnings } = attestations;

const select = (db: Db, where: SQL | undefined) =>
  db
    .select({ id, no, source, warnings, actorName, reason, message, answer, createdAt })
    .from(feedback)
    .innerJoin(attestations, eq(id, attestationId))
    .where(where);

const describe = (row: Awaited<ReturnType<typeof select>>[number]): Feedback => ({
  ...row,
  source: row.source ?? '',
  answer: row.answer ?? undefined,
  createdAt: row.createdAt.toISOString(),
});

export const feedbackOn = async (db: Db, captureId: string) =>
  (await select(db, eq(id, captureId))).map(describe)[0];

export const feedbackOf = async (db: Db, caller: Caller) =>
  (await select(db, ownedBy(attestations, caller)).orderBy(createdAt)).map(describe);

async function findFeedback(db: Db, { platformId }: Caller, captureId: string) {
  const [row] = await select(db, and(eq(id, captureId), eq(attestations.platformId, platformId)));
  if (!row) throw new ApiError(NO_FEEDBACK);
  return describe(row);
}

export async function giveFeedback(tx: Tx, caller: Caller, input: NewFeedback) {
  const capture = await lockUndeleted(tx, caller, input.id);
  if (!capture.outcome || !(await isCapture(tx, capture.id))) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  const report = { actorName: caller.actor.name, reason: input.reason, message: input.message ?? '' };
  await tx
    .insert(feedback)
    .values({ attestationId: input.id, ...report })
    .onConflictDoUpdate({ target: attestationId, set: { ...report, answer: null, createdAt: new Date() } });
  return findFeedback(tx, caller, input.id);
}

export async function withdrawFeedback(tx: Tx, caller: Caller, captureId: string) {
  await lockOwned(tx, caller, captureId);
  await tx.delete(feedback).where(eq(attestationId, captureId));
  return null;
}

export async function answerFeedback(
  services: Uses<'jobs'>,
  tx: Tx,
  caller: Caller,
  captureId: string,
  text: string,
) {
  const earlier = await findFeedback(tx, caller, captureId);
  await tx.update(feedback).set({ answer: text }).where(eq(attestationId, captureId));
  const capture = await findOnPlatform(tx, caller.platformId, { id: captureId });
  const notice = fill(ANSWERED, { name: nameOf(capture), answer: text });
  await notify(services, tx, capture, {
    kind: 'review',
    text: notice,
    path: linkTo(PAGES.evidence, capture),
  });
  return { ...earlier, answer: text };
}

export async function listFeedback(
  { db, config }: Uses<'db' | 'config'>,
  { platformId }: Caller,
  query: QueryOf<'listFeedback'>,
): Promise<FeedbackList> {
  const where = and(eq(attestations.platformId, platformId), query.unanswered ? isNull(answer) : undefined);
  const { limit, offset } = windowOf(config, query);
  const rows = await select(db, where)
    .orderBy(...orderOf(query, createdAt, id))
    .limit(limit)
    .offset(offset);
  return { list: rows.map(describe), total: await db.$count(select(db, where).as('matching')) };
}

export const countUnansweredFeedback = (db: Db, platformId: string) =>
  db.$count(select(db, and(eq(attestations.platformId, platformId), isNull(answer))).as('unanswered'));
