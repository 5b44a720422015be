import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { DocumentKind, JudicialOrder, JudicialOrderDetail, OrderItem } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { calendarOf } from '../calendar/calendar';
import { dueOnOf, workingDaysOf } from '../calendar/deadlines';
import { knowsYearOf } from '../calendar/working-days';
import { officeOf } from '../offices/offices';
import { statementOf } from '../placeholders';
import { isStaff, SERVICES } from '../services';
import { ENDED, INTERNAL } from '../states';
import { judicialOrders, orderItems, type ItemRow, type JudicialRow } from '../tables';
import { documentsOf, eventsOf, visibleTo } from './find';
import { movesOpenTo } from './parts';

export const costOf = ({ fee, postage, budget }: JudicialRow) => fee + postage + budget;

export function summariseJudicial(order: JudicialRow): JudicialOrder {
  const { id, no, service, status, name, purpose, applicantName, actorName, deadline } = order;
  return {
    ...{ id, no, service, status, name, purpose, applicantName, actorName },
    cost: order.finalCost ?? costOf(order),
    handlers: order.handlers.map((handler) => handler.name),
    deadline: deadline ?? undefined,
    isOverdue: deadline !== null && deadline < beijingDay(),
    registerNo: order.registerNo ?? undefined,
    createdAt: order.createdAt.toISOString(),
  };
}

export async function describeJudicial(
  db: Db,
  caller: Caller,
  order: JudicialRow,
): Promise<JudicialOrderDetail> {
  const { version, status, phone, answers, fee, keptPercent } = order;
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
  return {
    ...summariseJudicial(order),
    ...{ version, phone, answers, fee, keptPercent, itemCount, dueOn },
    moves: movesOpenTo(caller, order, events),
    isBusy:
      isVerifying ||
      status === 'checking' ||
      status === 'sealing' ||
      (status === 'refused' && lacks('refusal')) ||
      (order.acceptedOn !== null && lacks('accepted')),
    officeName: (await officeOf(db, order)).officeName,
    ...fieldsOf(order, 'agentName', 'goods', 'shop', 'address', 'carrier', 'trackingNo'),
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
    documents: documents.map(({ id, kind, name, sha256, createdAt }) => ({
      id,
      kind,
      name,
      sha256,
      createdAt: createdAt.toISOString(),
    })),
    events: events.map(({ move, at, actorName, isByOffice, note }) => ({
      ...{ move, isByOffice, at: at.toISOString(), actorName: actorName ?? undefined },
      note: note && (isStaff(caller) || !INTERNAL.includes(move)) ? note : undefined,
    })),
  };
}

export function describeItem({
  position: _position,
  edition: _edition,
  sealedAt: _sealed,
  step,
  verdict,
  checkedAt,
  ...item
}: ItemRow): OrderItem {
  return {
    ...item,
    step: step ?? undefined,
    verdict: verdict ?? undefined,
    checkedAt: checkedAt?.toISOString(),
  };
}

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
      query.service && eq(service, query.service),
      query.status && eq(status, query.status),
    ),
    order: [...first, ...orderOf(query, createdAt, id)],
  });
  return { list: rows.map(summariseJudicial), total };
}
