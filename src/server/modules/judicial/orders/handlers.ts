import { asc, eq } from 'drizzle-orm';
import { transact } from '../../../db/database';
import type { Call, Handlers, SharedHandler } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { localeOf } from '../../../http/language';
import { pageOfRows } from '../../../http/paging';
import { findRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { uploadDocument } from '../../attachments';
import { streamArchive, type PackageServices } from '../../delivery';
import { openForOrder } from '../../evidence';
import { rechargeFor } from '../../money';
import { listExhibitable } from '../../records';
import { JUDICIAL_ERRORS } from '../errors';
import { describeOffice, officeOf, requireOffice } from '../offices/offices';
import { orderDocuments, orderItems } from '../tables';
import { requireVerifiedName } from './applicant';
import { entryNameOf, readDocument } from './files';
import { documentsOf, findJudicial, itemsOf, lockJudicial, touchJudicial } from './find';
import { holdsItems } from './items';
import { chargeOrder, closeUnissued } from './money';
import { commitMove, recordEvent } from './move';
import { requireMove, requireWriter } from './permissions';
import { costOf, describeItem, describeJudicial, listJudicial } from './views';

type OrderServices = PackageServices & Uses<'jobs'>;

/** Its documents, and the packages of its evidence for as long as that is under its legal hold. */
async function streamOrder(services: OrderServices, { caller, path, request }: Call<'downloadOrderFile'>) {
  const { db } = services;
  const order = await findJudicial(db, path.id, caller);
  const items = holdsItems(order) ? await itemsOf(db, order) : [];
  const content = streamArchive(services, caller, localeOf(request), async (archive) => {
    for (const [position, document] of (await documentsOf(db, order)).entries())
      await archive.addStream(
        entryNameOf(document, position),
        (await readDocument(services, document)).content,
      );
    for (const { attestationId } of items)
      await transact(db, (tx) => openForOrder(tx, caller, attestationId, order.no));
    await archive.addPackages(items.map(({ attestationId, no }) => ({ id: attestationId, no })));
  });
  return new FileReply({ name: `${order.no}.zip`, mediaType: 'application/zip', content });
}

/** What an applicant does after applying, and what both sides read. */
export function judicialOrderHandlers(services: OrderServices) {
  const { db } = services;
  const get: SharedHandler<'getJudicialOrder'> = async ({ caller, path }) =>
    describeJudicial(db, caller, await findJudicial(db, path.id, caller));

  return {
    listEligibleEvidence: ({ caller, query }) => listExhibitable(services, caller, query),
    uploadMaterial: (call) => uploadDocument(services, call),
    listJudicialOrders: ({ caller, query }) => listJudicial(services, caller, query),
    listNotarizations: ({ caller, query }) =>
      listJudicial(services, caller, { ...query, service: 'notarization' }),
    listPurchases: ({ caller, query }) => listJudicial(services, caller, { ...query, service: 'purchase' }),
    getJudicialOrder: get,
    getDeskOrder: get,
    downloadOrderFile: (call) => streamOrder(services, call),

    async getOrderOffice({ caller, body }) {
      const order = await findJudicial(db, body.id, caller);
      return {
        office: describeOffice(await officeOf(db, order)),
        handlers: order.handlers.map(({ name }) => name),
      };
    },

    async listOrderItems({ caller, query }) {
      const { id } = await findJudicial(db, query.id, caller);
      const { rows, total } = await pageOfRows(services, orderItems, query, {
        where: eq(orderItems.orderId, id),
        order: [asc(orderItems.position)],
      });
      return { list: rows.map(describeItem), total };
    },

    examineOrderItem: ({ caller, path }) =>
      transact(db, async (tx) => {
        const item = await findRow(tx, orderItems, eq(orderItems.id, path.id));
        const order = await lockJudicial(tx, item.orderId, caller);
        if (holdsItems(order)) await openForOrder(tx, caller, item.attestationId, order.no);
        return describeItem(item);
      }),

    async downloadOrderDocument({ caller, path }) {
      const document = await findRow(db, orderDocuments, eq(orderDocuments.id, path.id));
      await findJudicial(db, document.orderId, caller);
      return new FileReply({ ...(await readDocument(services, document)), name: document.name });
    },

    payJudicialOrder: (call) =>
      commitMove(services, call, { ...call.body, move: 'pay' }, async (tx, order) => {
        await requireVerifiedName(tx, services.keyring, call.caller);
        return { set: await chargeOrder(services, tx, ownerOf(call.caller), order) };
      }),

    payJudicialOrderOnline: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const order = await lockJudicial(tx, body.id, caller);
        await requireMove(tx, caller, order, 'pay');
        await requireOffice(tx, order);
        await requireVerifiedName(tx, services.keyring, caller);
        if (costOf(order) === 0) throw new ApiError(JUDICIAL_ERRORS.nothingToPay);
        return rechargeFor(tx, caller, order.id, path.type, costOf(order));
      }),

    abandonJudicialOrder: (call) =>
      commitMove(services, call, { ...call.path, ...call.body, move: 'abandon' }, async (tx, order) => ({
        set: await closeUnissued(
          tx,
          order,
          order.acceptedOn ? Math.floor((order.fee * order.keptPercent) / 100) : 0,
        ),
      })),

    writeOnOrder: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const order = await lockJudicial(tx, path.id, caller);
        await requireWriter(tx, caller, order);
        await recordEvent(services, tx, order, 'message', { by: caller, note: body.note });
        return describeJudicial(tx, caller, await touchJudicial(tx, order));
      }),
  } satisfies Partial<Handlers>;
}
