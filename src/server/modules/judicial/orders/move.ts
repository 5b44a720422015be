import { eq } from 'drizzle-orm';
import type { JudicialMove } from '#generated/types';
import { truncate } from '#rules/format';
import { ORDER_STATUS_TEXTS } from '#rules/judicial-texts';
import { judicialOrderLink, linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import type { Tx } from '../../../db/database';
import type { Caller, SignedInCall } from '../../../http/call';
import { updateRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { emitEvent, notify } from '../../notifications';
import { calendarOf } from '../calendar/calendar';
import { deadlineOf } from '../calendar/deadlines';
import { isStaff } from '../services';
import { INTERNAL, statusAfter } from '../states';
import { judicialOrders, orderEvents, type JudicialRow } from '../tables';
import { lockJudicial } from './find';
import { requireMove } from './permissions';
import { describeJudicial, summariseJudicial } from './views';

const TEXTS = {
  moved: { zh: '订单 {no} 现为“{status}”。{note}', en: 'The order {no} now stands at "{status}". {note}' },
  message: { zh: '订单 {no} 有新留言：{note}', en: 'A message on the order {no}: {note}' },
  assigned: { zh: '订单 {no} 已指派给您。', en: 'The order {no} has been assigned to you.' },
} satisfies Record<string, Text>;

interface Details {
  /** Left out for the platform's own moves. */
  by?: Caller;
  note?: string;
  set?: Partial<JudicialRow>;
}

async function notifyOthers(
  services: Uses<'jobs'>,
  tx: Tx,
  order: JudicialRow,
  move: JudicialMove,
  { by, note = '' }: Details,
) {
  const { platformId, id, no, status } = order;
  const words = TEXTS[move === 'message' ? 'message' : 'moved'];
  const text = fill(words, { no, status: ORDER_STATUS_TEXTS[status], note: truncate(note, 200) });
  if ((!by || isStaff(by)) && !INTERNAL.includes(move) && move !== 'assign' && move !== 'pay')
    await notify(services, tx, order, { kind: 'judicial', text, path: judicialOrderLink(order) });
  const forStaff = move === 'accept' || move === 'assign' ? fill(TEXTS.assigned, { no }) : text;
  for (const handler of order.handlers.filter((one) => one.id !== by?.actor.id)) {
    await notify(
      services,
      tx,
      { platformId, accountId: handler.id, actorId: handler.id },
      { kind: 'judicial', text: forStaff, path: linkTo(PAGES.deskOrder, { id }) },
    );
  }
}

/** Adds to the timeline, and tells the others. */
export async function recordEvent(
  services: Uses<'jobs'>,
  tx: Tx,
  order: JudicialRow,
  move: JudicialMove,
  details: Details,
) {
  const { by, note } = details;
  await tx.insert(orderEvents).values({
    orderId: order.id,
    move,
    note: note?.trim(),
    actorId: by?.actor.id,
    actorName: by?.actor.name,
    isByOffice: by !== undefined && isStaff(by),
  });
  await notifyOthers(services, tx, order, move, details);
}

/** The one way that a locked order changes status. */
export async function moveJudicial(
  services: Uses<'jobs'>,
  tx: Tx,
  order: JudicialRow,
  move: JudicialMove,
  details: Details = {},
) {
  const changes = { ...details.set, status: statusAfter(order, move), version: order.version + 1 };
  const deadline = deadlineOf(await calendarOf(tx, order.platformId), { ...order, ...changes });
  const moved = await updateRow(
    tx,
    judicialOrders,
    { ...changes, deadline },
    eq(judicialOrders.id, order.id),
  );
  await recordEvent(services, tx, moved, move, details);
  if (moved.status !== order.status)
    await emitEvent(services, tx, moved, 'judicial.moved', summariseJudicial(moved));
  return moved;
}

/** Commits a person's move. `work` does whatever else belongs to it, and returns the rest of the change. */
export const commitMove = (
  services: Uses<'jobs'>,
  { caller, commit }: SignedInCall,
  { id, version, move }: { id: string; version?: number; move: JudicialMove },
  work: (tx: Tx, order: JudicialRow) => Details | Promise<Details>,
) =>
  commit(async (tx, audit) => {
    const order = await lockJudicial(tx, id, caller);
    await requireMove(tx, caller, order, move, version);
    audit.subjects.push(order.no);
    const moved = await moveJudicial(services, tx, order, move, { ...(await work(tx, order)), by: caller });
    return describeJudicial(tx, caller, moved);
  });
