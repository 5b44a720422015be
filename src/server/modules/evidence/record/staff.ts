import { and, eq, gt } from 'drizzle-orm';
import type { EvidenceOpening, OpenedEvidence } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import type { Uses } from '../../../services';
import { fromNow, HOUR } from '../../../time';
import { recipientFor, tidyName } from '../../accounts';
import { notify } from '../../notifications';
import { attestations, openings } from '../tables';
import { recordCustody } from './custody';
import { findOnPlatform, isOpenTo } from './find';
import { nameOf } from './views';

const OPEN_MS = HOUR;

const OPENED = {
  zh: '工作人员 {staff} 调阅了证据“{name}”。理由：{reason}',
  en: '{staff}, of the staff, opened the evidence "{name}". The reason: {reason}',
};

/** The only way to read someone else's evidence. The access and its custody event commit together. */
async function recordOpening(tx: Tx, { actor, role }: Caller, attestationId: string, reason: string) {
  const set = { role, expiresAt: fromNow(OPEN_MS) };
  await recordCustody(tx, attestationId, 'opened', actor, reason);
  await tx
    .insert(openings)
    .values({ attestationId, staffId: actor.id, ...set })
    .onConflictDoUpdate({ target: [openings.staffId, openings.attestationId], set });
  return set.expiresAt;
}

/** For someone who works on the order that holds it. It does nothing for the firm's own evidence, where cases decide, or while it is open already. */
export async function openForOrder(tx: Tx, caller: Caller, id: string, reason: string) {
  if (
    await tx.$count(attestations, and(eq(attestations.id, id), eq(attestations.accountId, caller.holder.id)))
  )
    return;
  if (
    await tx.$count(
      openings,
      and(eq(openings.attestationId, id), isOpenTo(caller), gt(openings.expiresAt, fromNow(OPEN_MS / 2))),
    )
  )
    return;
  await recordOpening(tx, caller, id, reason);
}

/** For the operator. The holder is told. */
export async function openEvidence(
  services: Uses<'jobs'>,
  tx: Tx,
  caller: Caller,
  input: EvidenceOpening,
): Promise<OpenedEvidence> {
  const row = await findOnPlatform(tx, caller.platformId, input);
  const reason = tidyName(input.reason);
  const expiresAt = await recordOpening(tx, caller, row.id, reason);
  const text = fill(OPENED, { staff: caller.actor.name, name: nameOf(row), reason });
  for (const actorId of new Set([row.accountId, (await recipientFor(tx, row)).actorId])) {
    await notify(
      services,
      tx,
      { ...row, actorId },
      { kind: 'custody', text, path: linkTo(PAGES.evidence, row) },
    );
  }
  return { id: row.id, expiresAt: expiresAt.toISOString() };
}
