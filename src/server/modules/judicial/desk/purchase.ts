import { and, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { StepRecord } from '#generated/types';
import { truncate } from '#rules/format';
import { formatYuan } from '#rules/money';
import type { Text } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, type Tx } from '../../../db/database';
import type { Caller, Person } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import type { Uses } from '../../../services';
import { files, findExaminable, nameOf } from '../../evidence';
import { eventsOf } from '../orders/find';
import { addItems } from '../orders/items';
import { settle } from '../orders/money';
import { costOf } from '../orders/views';
import { requireNoPlaceholder } from '../placeholders';
import { orderItems, type JudicialRow } from '../tables';
import { colleaguesOf } from './staff';

const TEXTS = {
  atMost: { zh: '最多 {most}。', en: 'At most {most}.' },
  notOfThis: {
    zh: '“{name}”不能作为这一步的记录：须是受理之后取得的照片、录音或录像，且未用于其他订单。',
    en: '"{name}" cannot record this step. That takes a picture or a recording that was made after the acceptance, and that no other order uses.',
  },
  noApprover: {
    zh: '这样更换后将无人可以批准：批准人不能是承办人，也不能记录过任何一步。',
    en: 'Nobody could then approve it. The approver must be neither the handler nor anyone who recorded a step.',
  },
} satisfies Record<string, Text>;

export function requireAtMost(field: string, amount: number, most: number) {
  if (amount > most) throw invalidAt(field, TEXTS.atMost, { most: formatYuan(most) });
}

/** The certificate says that these were made during this purchase. */
async function requireOwnRecords(tx: Tx, caller: Caller, order: JudicialRow, ids: string[]) {
  const acceptance = only((await eventsOf(tx, order)).filter(({ move }) => move === 'accept'));
  const elsewhere = await tx
    .select()
    .from(orderItems)
    .where(
      and(
        inArray(orderItems.attestationId, ids),
        ne(orderItems.orderId, order.id),
        isNotNull(orderItems.step),
      ),
    );
  const withMedia = await tx
    .selectDistinct({ id: files.attestationId })
    .from(files)
    .where(
      and(
        inArray(files.attestationId, ids),
        isNotNull(files.position),
        sql`${files.mediaType} ~ '^(image|video|audio)/'`,
      ),
    );
  for (const row of await findExaminable(tx, caller, ids)) {
    if (
      !withMedia.some(({ id }) => id === row.id) ||
      row.createdAt < acceptance.at ||
      elsewhere.some(({ attestationId }) => attestationId === row.id)
    )
      throw invalidAt('attestationIds', TEXTS.notOfThis, { name: truncate(nameOf(row), 60) });
  }
}

export async function recordStep(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  { caller, body }: { caller: Caller; body: StepRecord },
  order: JudicialRow,
) {
  const { step, note, attestationIds, spent = order.spent } = body;
  requireNoPlaceholder({ note });
  await requireOwnRecords(tx, caller, order, attestationIds);
  await addItems(tx, caller, order, attestationIds, step);
  await jobs.enqueue(tx, 'check-order', [{ id: order.id }]);
  if (step !== 'payGoods' && step !== 'sealGoods') return { note };
  if (!spent) throw invalidAt('spent', VALIDATION_TEXTS.required);
  requireAtMost('spent', spent, order.budget);
  if (step === 'payGoods') return { note, set: { spent } };
  const { returned } = await settle(tx, order, 'goods', spent);
  return { note, set: { spent, returned, finalCost: costOf(order) - order.budget + spent } };
}

/** Goods that have been bought must not be left with an order that nobody may approve. */
export async function requireApprover(tx: Tx, caller: Caller, order: JudicialRow, handlers: Person[]) {
  const recorders = (await eventsOf(tx, order))
    .filter(({ move }) => enums.PurchaseStep.some((step) => step === move))
    .map(({ actorId }) => actorId);
  const involved = [...recorders, ...handlers.map(({ id }) => id)];
  if (recorders.length > 0 && (await colleaguesOf(tx, caller)).every(({ id }) => involved.includes(id)))
    throw invalidAt('handlerIds', TEXTS.noApprover);
}
