// The job that checks an upload and hands it to sealing. Nothing that happened since it arrived may refuse it.
import { and, eq, isNotNull } from 'drizzle-orm';
import { idsOf, only, transact, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { JobHandler } from '../../jobs/registry';
import { DAY, fromNow, HOUR } from '../../time';
import { callerFor, mayWrite, writeAccessOf } from '../accounts';
import { completeAttestation, expireFiles, insertAttestations, reserveAgreedPrices } from '../evidence';
import { pricesFor } from '../money';
import { obtain, type CheckServices } from './evidence';
import { guidedRecordings as table, type GuidedRow, type Received } from './tables';

/** Longer than any outage. Each run of the job renews it. */
const KEPT_MS = 365 * DAY;

const partIdsOf = ({ video, screenshots }: Received) =>
  idsOf([...(video?.parts ?? []), ...screenshots.flatMap(({ parts }) => parts)]);

export const keepParts = (db: Db, received: Received) =>
  expireFiles(db, partIdsOf(received), fromNow(KEPT_MS));
export const releaseParts = (db: Db, received: Received) => expireFiles(db, partIdsOf(received));

interface Checked extends Awaited<ReturnType<typeof obtain>> {
  row: GuidedRow;
  received: Received;
  caller: Caller;
}

async function handOver(services: CheckServices, tx: Tx, checked: Checked, wantsPayment: boolean) {
  const { received, caller, verdict, obtained } = checked;
  const isStillWaiting = and(eq(table.id, checked.row.id), eq(table.received, received));
  const [row] = await tx.update(table).set({ received: null, verdict }).where(isStillWaiting).returning();
  if (!row) return;

  const caseId = mayWrite(await writeAccessOf(tx, caller), row) ? row.caseId : null;
  const request = {
    caller: { ...caller, actor: row.person },
    request: { ip: received.address },
    body: { ...row.notes, name: row.name ?? undefined, caseId: caseId ?? undefined },
  };
  const { method, fileName: source } = obtained.source;
  // No one digest stands for several originals.
  const [original, another] = obtained.files.filter(({ role }) => role === 'original');
  const digests = !another && { sha256: original?.sha256, sm3: original?.sm3 };
  const records = await insertAttestations(tx, request, [
    { type: 'mobile', status: 'collecting', method, source, wantsPayment, ...digests },
  ]);
  if (!wantsPayment)
    await reserveAgreedPrices(tx, caller, records, { ...(await pricesFor(tx, caller)), mobile: row.price });
  const { id } = only(records);
  await completeAttestation(services, tx, id, obtained);
  await tx.update(table).set({ attestationId: id }).where(eq(table.id, row.id));
  await releaseParts(tx, received);
}

export const checkJob = (services: CheckServices): JobHandler<{ id: string }> => ({
  async run({ id }, { signal }) {
    const { db } = services;
    const [row] = await db.select().from(table).where(eq(table.id, id));
    const received = row?.received;
    if (!received) return;
    await keepParts(db, received);
    const caller = await callerFor(db, row);
    // The account is disabled for now.
    if (!caller) return fromNow(HOUR);

    const checked = { row, received, caller, ...(await obtain(services, row, received, signal)) };
    await transact(db, (tx) => handOver(services, tx, checked, false)).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      // The money has been spent meanwhile. It is sealed all the same, and its downloads wait for the payment.
      return transact(db, (tx) => handOver(services, tx, checked, true));
    });
  },
  findDue: () => services.db.select({ id: table.id }).from(table).where(isNotNull(table.received)),
});
