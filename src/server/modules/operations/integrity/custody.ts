import { and, asc, eq, gt, gte, lt } from 'drizzle-orm';
import { EMPTY_CUSTODY, parseCustodyEvent, sha256Hex, toBytes } from '#proof';
import { attempt } from '#rules/attempt';
import type { Db } from '../../../db/database';
import { attestations, custodyEvents, type AttestationRow } from '../../evidence';
import { logEntries } from '../../log';
import { fault, type Fault } from './faults';

const EVENTS_AT_ONCE = 500;

/** Only as far as the head in `row`, because the chain may have grown since that was read. */
async function* eventsOf(db: Db, row: AttestationRow) {
  const { attestationId, seq, line, logEntryId } = custodyEvents;
  for (let after: number | undefined = -1; after !== undefined;) {
    const events: { seq: number; line: string; logged: string | null }[] = await db
      .select({ seq, line, logged: logEntries.digest })
      .from(custodyEvents)
      .leftJoin(logEntries, eq(logEntries.id, logEntryId))
      .where(and(eq(attestationId, row.id), gt(seq, after), lt(seq, row.custodyLength)))
      .orderBy(asc(seq))
      .limit(EVENTS_AT_ONCE);
    yield* events;
    after = events[EVENTS_AT_ONCE - 1]?.seq;
  }
}

async function runsPastHead(db: Db, id: string) {
  const past = await db
    .select({ seq: custodyEvents.seq })
    .from(custodyEvents)
    .innerJoin(attestations, eq(attestations.id, custodyEvents.attestationId))
    .where(and(eq(attestations.id, id), gte(custodyEvents.seq, attestations.custodyLength)))
    .limit(1);
  return past.length > 0;
}

/** Also says whether the chain bears out that the files were purged. */
export async function checkCustody(db: Db, row: AttestationRow) {
  let head = EMPTY_CUSTODY;
  let brokenAt: number | undefined;
  let unloggedAt: number | undefined;
  let sealedDigest: string | undefined;
  let recordsPurge = false;
  for await (const { seq, line, logged } of eventsOf(db, row)) {
    const event = attempt(() => parseCustodyEvent(line));
    const hash = sha256Hex(toBytes(line));
    if (event?.seq !== head.length || event.prev !== head.hash || event.no !== row.no)
      brokenAt ??= head.length;
    const mustBeLogged = row.custodyLogged && seq === row.custodyLength - 1;
    if (logged === null ? mustBeLogged : logged !== hash) unloggedAt ??= seq;
    if (event?.event === 'sealed') sealedDigest = event.detail ?? '';
    if (event?.event === 'purged') recordsPurge = true;
    head = { length: head.length + 1, hash };
  }

  const faults: Fault[] = [];
  if (brokenAt !== undefined) faults.push(fault('custodyBroken', { seq: brokenAt }));
  if (unloggedAt !== undefined) faults.push(fault('custodyLogged', { seq: unloggedAt }));
  if (head.length !== row.custodyLength || head.hash !== row.custodyHash || (await runsPastHead(db, row.id)))
    faults.push(fault('custodyHead'));
  if (sealedDigest !== (row.sealedAt ? row.manifestSha256 : undefined)) faults.push(fault('custodySeal'));
  return { faults, recordsPurge };
}
