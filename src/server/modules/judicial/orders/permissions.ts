// Who may make each move: the applicant, a handler or other staff.
import { enums } from '#generated/enums';
import type { JudicialMove } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { requireWriteAccess } from '../../accounts';
import { JUDICIAL_ERRORS } from '../errors';
import { isStaff } from '../services';
import { STATE_TABLES, statusAfter } from '../states';
import type { EventRow, JudicialRow } from '../tables';
import { eventsOf } from './find';

const APPLICANT_MOVES: JudicialMove[] = ['edit', 'sign', 'pay', 'supplement', 'abandon'];
const STEPS: readonly JudicialMove[] = enums.PurchaseStep;

function mayMake(caller: Caller, order: JudicialRow, events: EventRow[], move: JudicialMove): boolean {
  if (!isStaff(caller)) return APPLICANT_MOVES.includes(move);
  const { id } = caller.actor;
  const handles = order.handlers.some((handler) => handler.id === id);
  switch (move) {
    case 'accept':
    case 'assign':
    case 'refuse':
    case 'sendBack':
    case 'post':
      return true;
    case 'askForMore':
      return handles || !order.acceptedOn;
    case 'extend':
      return handles && !order.isExtended;
    case 'cosign':
      return handles && order.signers[0]?.id !== id;
    case 'approve':
      if (order.service === 'seal') return handles;
      return !handles && !events.some((event) => event.actorId === id && STEPS.includes(event.move));
    default:
      return handles && (move === 'draft' || STEPS.includes(move));
  }
}

export const movesOpenTo = (caller: Caller, order: JudicialRow, events: EventRow[]) =>
  enums.JudicialMove.filter(
    (move) => STATE_TABLES[order.service][order.status]?.[move] && mayMake(caller, order, events, move),
  );

/** Staff know no case. In the firm, those who only read an order's case cannot act on it. */
export async function requireWriter(db: Db, caller: Caller, order: JudicialRow) {
  if (!isStaff(caller)) await requireWriteAccess(db, caller, order);
}

/** Throws unless this caller may make this move on the order as they read it. */
export async function requireMove(
  db: Db,
  caller: Caller,
  order: JudicialRow,
  move: JudicialMove,
  version = order.version,
) {
  await requireWriter(db, caller, order);
  statusAfter(order, move);
  if (version !== order.version) throw new ApiError(JUDICIAL_ERRORS.changed);
  if (!mayMake(caller, order, await eventsOf(db, order), move))
    throw new ApiError(JUDICIAL_ERRORS.notYourMove);
}
