import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { DocumentKind, JudicialOrder, JudicialOrderDetail, OrderItem } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { anyContains, changedSince, orderOf, pageOfRows } from '../../../http/paging';
import { fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { mayWrite, writeAccessOf } from '../../accounts';
import { filedIn } from '../../cases';
import { calendarOf } from '../calendar/calendar';
import { dueOnOf, workingDaysOf } from '../calendar/deadlines';
import { knowsYearOf } from '../calendar/working-days';
import { officeOf } from '../offices/offices';
import { statementOf } from '../placeholders';
import { isStaff, SERVICES } from '../services';
import { ENDED, INTERNAL } from '../states';
import { judicialOrders, orderItems, type ItemRow, type JudicialRow } from '../tables';
import { documentsOf, eventsOf, visibleTo } from './find';
import { movesOpenTo } from './permissions';

export const costOf = ({ fee, postage, budget }: JudicialRow) => fee + postage + budget;

/** As the applicant's side sees it. */
export const summariseJudicial = (order: JudicialRow): JudicialOrder => ({
  ...fieldsOf(order, 'id', 'no', 'service', 'status', 'name', 'purpose', 'applicantName', 'actorName'),
  ...fieldsOf(order, 'firmName', 'caseId', 'deadline', 'registerNo', 'createdAt', 'updatedAt'),
  cost: order.isByOperator ? 0 : (order.finalCost ?? costOf(order)),
  handlers: order.handlers.map((handler) => handler.name),
  isOverdue: order.deadline !== null && order.deadline < beijingDay(),
});

/** An office never learns the case. */
const summariseFor = (caller: Caller, order: JudicialRow) =>
  summariseJudicial(isStaff(caller) ? { ...order, caseId: null } : order);

export async function describeJudicial(
  db: Db,
  caller: Caller,
  order: JudicialRow,
): Promise<JudicialOrderDetail> {
  const { status } = order;
  const [events, documents] = [await eventsOf(db, order), await documentsOf(db, order)];
  const ofOrder = eq(orderItems.orderId, order.id);
  const itemCount = await db.$count(orderItems, ofOrder);
  const calendar = await calendarOf(db, order.platformId);
  const dueOn = ENDED.includes(status) ? undefined : dueOnOf(calendar, order);
  const lacks = (kind: DocumentKind) => !documents.some((document) => document.kind === kind);
  const isVerifying =
    order.isPaid &&
    !ENDED.includes(status) &&
    (await db.$count(orderItems, and(ofOrder, isNull(orderItems.verdict)))) > 0;
  const mayAct = isStaff(caller) || mayWrite(await writeAccessOf(db, caller), order);
  return {
    ...summariseFor(caller, order),
    ...fieldsOf(order, 'version', 'phone', 'answers', 'fee', 'keptPercent'),
    itemCount,
    dueOn,
    moves: mayAct ? movesOpenTo(caller, order, events) : [],
    isBusy:
      isVerifying ||
      status === 'checking' ||
      status === 'sealing' ||
      (status === 'refused' && lacks('refusal')) ||
      (order.acceptedOn !== null && lacks('accepted')),
    officeName: (await officeOf(db, order)).officeName,
    ...fieldsOf(order, 'agentName', 'goods', 'shop', 'address', 'carrier', 'trackingNo'),
    isByOperator: order.isByOperator || undefined,
    postage: order.postage || undefined,
    budget: order.budget || undefined,
    spent: order.spent || undefined,
    returned: order.returned || undefined,
    workingDays: workingDaysOf(order),
    isCalendarKnown: !dueOn || knowsYearOf(calendar, dueOn),
    delivery: order.address ? 'paper' : 'electronic',
    forms: SERVICES[order.service].forms,
    ...(isStaff(caller) && {
      statement: statementOf(order),
      conclusion: order.conclusion ?? undefined,
    }),
    documents: documents.map((row) => fieldsOf(row, 'id', 'kind', 'name', 'sha256', 'createdAt')),
    events: events.map(({ note, ...row }) => ({
      ...fieldsOf(row, 'move', 'isByOffice', 'at', 'actorName'),
      // An application in a client's name cannot be accepted without it.
      confirmsAuthority: (row.move === 'accept' && order.firmName !== null) || undefined,
      note: note && (isStaff(caller) || !INTERNAL.includes(row.move)) ? note : undefined,
    })),
  };
}

export const describeItem = (row: ItemRow): OrderItem => ({
  ...fieldsOf(row, 'id', 'orderId', 'attestationId', 'no', 'name', 'type', 'outcome', 'manifestSha256'),
  ...fieldsOf(row, 'step', 'verdict', 'checks', 'checkedAt'),
});

export async function listJudicial(
  services: Uses<'db' | 'config'>,
  caller: Caller,
  query: QueryOf<'listJudicialOrders'>,
  { where, first = [] }: { where?: SQL; first?: SQL[] } = {},
) {
  const { no, name, purpose, applicantName, registerNo, service, status, createdAt, id } = judicialOrders;
  const { rows, total } = await pageOfRows(services, judicialOrders, query, {
    where: and(
      visibleTo(caller),
      where,
      anyContains(query.q, no, name, purpose, applicantName, registerNo),
      filedIn(judicialOrders, query),
      changedSince(judicialOrders.updatedAt, query),
      query.service && eq(service, query.service),
      query.status && eq(status, query.status),
    ),
    order: [...first, ...orderOf(query, createdAt, id)],
  });
  return { list: rows.map((row) => summariseFor(caller, row)), total };
}
