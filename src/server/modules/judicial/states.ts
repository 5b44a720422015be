import type { JudicialMove, JudicialService, JudicialStatus } from '#generated/types';
import { ORDER_STATUS_TEXTS } from '#rules/judicial-texts';
import { ApiError } from '../../http/errors';
import { JUDICIAL_ERRORS } from './errors';
import type { JudicialRow } from './tables';

/** For each status, the moves that it allows and where they lead. */
type StateTable = Partial<Record<JudicialStatus, Partial<Record<JudicialMove, JudicialStatus>>>>;

const STOP = { refuse: 'refused', abandon: 'abandoned' } as const;

const SIGNING: StateTable = { unsigned: { edit: 'unsigned', sign: 'unpaid', abandon: 'abandoned' } };

const SHARED: StateTable = {
  unpaid: { pay: 'checking', abandon: 'abandoned' },
  checking: { pass: 'submitted', failCheck: 'failedCheck' },
  submitted: { accept: 'accepted', askForMore: 'incomplete', ...STOP },
  incomplete: { supplement: 'submitted', ...STOP },
  supplementing: { supplement: 'accepted', assign: 'supplementing', ...STOP },
  sealing: { deliver: 'issued', print: 'posting' },
  posting: { post: 'issued' },
};

const HANDLING = { assign: 'accepted', askForMore: 'supplementing', ...STOP } as const;

export const STATE_TABLES: Record<JudicialService, StateTable> = {
  notarization: {
    ...SIGNING,
    ...SHARED,
    accepted: { draft: 'reviewing', ...HANDLING },
    reviewing: { approve: 'sealing', sendBack: 'accepted', ...STOP },
  },
  appraisal: {
    ...SIGNING,
    ...SHARED,
    accepted: { draft: 'cosigning', extend: 'accepted', ...HANDLING },
    cosigning: { cosign: 'reviewing', sendBack: 'accepted', ...STOP },
    reviewing: { approve: 'sealing', sendBack: 'accepted', ...STOP },
  },
  seal: { ...SHARED, accepted: { approve: 'sealing', ...HANDLING } },
  // Once goods are ordered, only the office can end it, because only it knows what they have cost.
  purchase: {
    ...SIGNING,
    ...SHARED,
    accepted: { order: 'ordered', ...HANDLING },
    ordered: { payGoods: 'goodsPaid', assign: 'ordered', refuse: 'refused' },
    goodsPaid: { receive: 'received', assign: 'goodsPaid', refuse: 'refused' },
    received: { unbox: 'unboxed', assign: 'received', refuse: 'refused' },
    unboxed: { sealGoods: 'goodsSealed', assign: 'unboxed', refuse: 'refused' },
    goodsSealed: { draft: 'reviewing', assign: 'goodsSealed', refuse: 'refused' },
    reviewing: { approve: 'sealing', sendBack: 'goodsSealed', refuse: 'refused' },
  },
};

export const ENDED: JudicialStatus[] = ['issued', 'abandoned', 'refused', 'failedCheck'];

export function statusAfter(
  { service, status }: Pick<JudicialRow, 'service' | 'status'>,
  move: JudicialMove,
) {
  const next = STATE_TABLES[service][status]?.[move];
  if (!next) throw new ApiError(JUDICIAL_ERRORS.forbiddenMove, ORDER_STATUS_TEXTS[status]);
  return next;
}

/** The office's own work on a draft. The applicant sees that it happened, and not what was said. */
export const INTERNAL: JudicialMove[] = ['draft', 'cosign', 'sendBack', 'approve'];
