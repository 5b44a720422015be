import { and, desc, eq, isNotNull, notInArray, sql } from 'drizzle-orm';
import type { JudicialMove } from '#generated/types';
import { compact } from '#rules/format';
import { ORDER_STATUS_TEXTS } from '#rules/judicial-texts';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Tx } from '../../../db/database';
import type { Handlers, SignedInCall } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { tidyName } from '../../accounts';
import { verifiedIdentity } from '../../identity';
import { dossierOf } from '../documents/dossier';
import { JUDICIAL_ERRORS } from '../errors';
import { canStamp } from '../offices/keys';
import { nextRegisterNo, officeOf } from '../offices/offices';
import { eventsOf, findJudicial, lockJudicial, visibleTo } from '../orders/find';
import { requireVerified } from '../orders/items';
import { closeUnissued } from '../orders/money';
import { commitMove } from '../orders/move';
import { describeJudicial, listJudicial } from '../orders/views';
import { requireFillable, requireNoPlaceholder, statementOf, unfilledIn } from '../placeholders';
import { ENDED } from '../states';
import { judicialOrders, orderItems, type JudicialRow } from '../tables';
import { recordStep, requireApprover, requireAtMost } from './purchase';
import { colleaguesOf, requireHandlers, isHandledBy } from './staff';

const TEXTS = {
  sameNumber: { zh: '这是另一名鉴定人的执业证号。', en: "That is the other appraiser's number." },
  authority: {
    zh: '这是代理人以客户名义提出的申请。受理前须核对申请人的证件、代理人的身份和授权委托书，并确认代理权限。',
    en: "An agent made this application in a client's name. Before you accept it, check the applicant's papers, the agent's identity and the power of attorney, and confirm the authority.",
  },
  settled: { zh: '货款已结算，不能再改。', en: 'The goods have been settled, and their cost cannot change.' },
} satisfies Record<string, Text>;

type DeskCall = SignedInCall & { path: { id: string }; body: { version: number } };

const signerOf = ({ caller: { actor } }: DeskCall, practiceNo?: string) => ({
  id: actor.id,
  name: actor.name,
  practiceNo,
});

export function deskHandlers(services: Uses<'db' | 'config' | 'jobs' | 'keyring'>) {
  const { db, jobs } = services;
  const act = (call: DeskCall, move: JudicialMove, work: Parameters<typeof commitMove>[3]) =>
    commitMove(services, call, { id: call.path.id, version: call.body.version, move }, work);

  async function publish(tx: Tx, order: JudicialRow, kind: 'accepted' | 'refusal' | 'issued') {
    const office = await officeOf(tx, order);
    if (
      kind !== 'refusal' &&
      (await verifiedIdentity({ db: tx, keyring: services.keyring }, order.accountId)) === undefined
    )
      throw new ApiError(JUDICIAL_ERRORS.revoked);
    if (!canStamp(office)) throw new ApiError(JUDICIAL_ERRORS.noKey);
    await jobs.enqueue(tx, 'seal-document', [{ id: order.id, kind }]);
    return office;
  }

  return {
    listDesk: ({ caller, query }) =>
      listJudicial(services, caller, query, {
        where: and(
          query.isMine ? isHandledBy(caller.actor.id) : undefined,
          query.isRegistered ? isNotNull(judicialOrders.registerNo) : undefined,
        ),
        first: [
          query.isRegistered ? desc(judicialOrders.issuedAt) : sql`${judicialOrders.deadline} nulls last`,
        ],
      }),

    async listColleagues({ caller }) {
      const list = (await colleaguesOf(db, caller)).map(async ({ id, name }) => ({
        id,
        displayName: name,
        openOrders: await db.$count(
          judicialOrders,
          and(visibleTo(caller), isHandledBy(id), notInArray(judicialOrders.status, ENDED)),
        ),
      }));
      return wholeList(await Promise.all(list));
    },

    acceptOrder: (call) =>
      act(call, 'accept', async (tx, order) => {
        if (order.firmName && !call.body.confirmsAuthority)
          throw invalidAt('confirmsAuthority', TEXTS.authority);
        const { note, handlers } = await requireHandlers(tx, call.caller, order, call.body.handlerIds);
        await publish(tx, order, 'accepted');
        return { note, set: { handlers, acceptedOn: beijingDay() } };
      }),

    assignOrder: (call) =>
      act(call, 'assign', async (tx, order) => {
        const { note, handlers } = await requireHandlers(tx, call.caller, order, call.body.handlerIds);
        await requireApprover(tx, call.caller, order, handlers);
        return { note, set: { handlers } };
      }),

    askForMore: (call) =>
      act(call, 'askForMore', (_tx, { acceptedOn, pauses }) => ({
        note: call.body.reason,
        set: { pauses: acceptedOn ? [...pauses, { from: beijingDay() }] : pauses },
      })),

    extendOrder: (call) => act(call, 'extend', () => ({ note: call.body.reason, set: { isExtended: true } })),

    refuseOrder: (call) =>
      act(call, 'refuse', async (tx, order) => {
        const { reason, keptFee = 0, spent = order.spent } = call.body;
        requireNoPlaceholder({ reason });
        const moves = (await eventsOf(tx, order)).map(({ move }) => move);
        requireAtMost('keptFee', keptFee, order.acceptedOn ? order.fee : 0);
        requireAtMost('spent', spent, moves.includes('order') ? order.budget : 0);
        if (moves.includes('sealGoods') && spent !== order.spent) throw invalidAt('spent', TEXTS.settled);
        await publish(tx, order, 'refusal');
        return { note: reason, set: await closeUnissued(tx, order, keptFee, spent) };
      }),

    recordPurchaseStep: (call) =>
      act(call, call.body.step, (tx, order) => recordStep(services, tx, call, order)),

    recheckOrder: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const order = await lockJudicial(tx, path.id, caller);
        if (order.registerNo || ENDED.includes(order.status))
          throw new ApiError(JUDICIAL_ERRORS.forbiddenMove, ORDER_STATUS_TEXTS[order.status]);
        await tx.update(orderItems).set({ verdict: null }).where(eq(orderItems.orderId, order.id));
        await jobs.enqueue(tx, 'check-order', [{ id: order.id }]);
        return describeJudicial(tx, caller, order);
      }),

    draftDocument: (call) =>
      act(call, 'draft', (_tx, { service }) => {
        const { statement, conclusion, practiceNo } = call.body;
        const missing =
          service === 'appraisal' &&
          (['conclusion', 'practiceNo'] as const).find((field) => !call.body[field]);
        if (missing) throw invalidAt(missing, VALIDATION_TEXTS.required);
        requireFillable({ statement, conclusion });
        return { set: { statement, conclusion, signers: [signerOf(call, practiceNo)] } };
      }),

    async previewDocument({ caller, path }) {
      const order = await findJudicial(db, path.id, caller);
      const { renderIssued } = await import('../documents/issued');
      return new FileReply({
        name: 'draft.pdf',
        mediaType: 'application/pdf',
        content: await renderIssued(await dossierOf(services, order)),
      });
    },

    cosignOpinion: (call) =>
      act(call, 'cosign', (_tx, { signers }) => {
        const { practiceNo } = call.body;
        if (signers.some((signer) => signer.practiceNo === practiceNo))
          throw invalidAt('practiceNo', TEXTS.sameNumber);
        return { set: { signers: [...signers, signerOf(call, practiceNo)] } };
      }),

    sendDraftBack: (call) => act(call, 'sendBack', () => ({ note: call.body.reason, set: { signers: [] } })),

    approveOrder: (call) =>
      act(call, 'approve', async (tx, order) => {
        await requireVerified(tx, order);
        const placeholder = order.service === 'seal' && unfilledIn(order.wording);
        if (placeholder)
          throw new ApiError(JUDICIAL_ERRORS.unfinishedWording, { placeholder, name: order.name });
        requireFillable({ statement: statementOf(order), conclusion: order.conclusion });
        const issuedAt = new Date();
        const registerNo = await nextRegisterNo(
          tx,
          await publish(tx, order, 'issued'),
          order.service,
          beijingDay(issuedAt),
        );
        return { set: { registerNo, issuedAt, approverName: call.caller.actor.name } };
      }),

    postOrder: (call) =>
      act(call, 'post', () => {
        const [carrier, trackingNo] = [tidyName(call.body.carrier), compact(call.body.trackingNo)];
        return { note: `${carrier} ${trackingNo}`, set: { carrier, trackingNo } };
      }),
  } satisfies Partial<Handlers>;
}
