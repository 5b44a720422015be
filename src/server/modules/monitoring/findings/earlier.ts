// Only a sealed capture that shows the old state is the evidence from before a change.
import { and, desc, eq, gt, inArray, isNotNull, lt, or } from 'drizzle-orm';
import type { FindingKind } from '#generated/types';
import { showsLineIn, type Snapshot } from '#matching';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { captures } from '../../captures';
import { attestations, type AttestationRow } from '../../evidence';
import { onThread } from '../matching-thread';
import { timesIn, type Comparison, type Start } from '../pages/baseline';
import { readingOf } from '../pages/look';
import { lookAtCapture, sealedFile } from '../pages/sealed-page';
import type { Check } from '../run';
import { findings, type FindingRow } from '../tables';

const MOST_READ = 3;
/** Of a page that was taken down, this share of the lines may have come and gone around its content. */
const PASSING_SHARE = 0.1;

/** The monitor's capture of the page's last state, and any later attempts at it. */
async function candidatesOf({ services: { db }, monitor }: Check) {
  const [latest] = await db
    .select({ id: findings.attestationId })
    .from(findings)
    .where(eq(findings.monitorId, monitor.id))
    .orderBy(desc(findings.foundAt))
    .limit(1);
  const ids = [latest?.id, monitor.attestationId].flatMap((id) => id ?? []);
  const retries = db.select({ id: captures.nextAttemptId }).from(captures).where(inArray(captures.id, ids));
  return db
    .select()
    .from(attestations)
    .where(
      and(
        or(inArray(attestations.id, ids), inArray(attestations.id, retries)),
        isNotNull(attestations.manifest),
      ),
    )
    .orderBy(desc(attestations.startedAt))
    .limit(MOST_READ);
}

const hasChangedSince = async (db: Db, monitorId: string, { startedAt }: AttestationRow, until: Date) =>
  (await db.$count(
    findings,
    and(
      eq(findings.monitorId, monitorId),
      gt(findings.foundAt, startedAt ?? until),
      lt(findings.foundAt, until),
    ),
  )) > 0;

async function showsOldState(
  check: Check,
  capture: AttestationRow,
  start: Start,
  kind: FindingKind,
  { old, now, restless, changes }: Comparison,
) {
  const look = await lookAtCapture(check, capture, readingOf(check, start));
  if (!look || 'problem' in look) return false;
  if (kind === 'comeback' || look.state !== 'shown') return kind === 'comeback' && look.state !== 'shown';
  const sealed = { at: (capture.startedAt ?? capture.createdAt).toISOString(), blocks: look.blocks };
  const changesTo = (other: Snapshot) => onThread('changesBetween', sealed, [other], restless);
  // If the page changed after the capture, the capture counts only if it matches the old state exactly.
  if (await hasChangedSince(check.services.db, check.monitor.id, capture, new Date()))
    return (await changesTo(old)).length === 0;
  const lackedOf = async (other: Snapshot) => (await changesTo(other)).filter(({ after }) => after);
  if (kind === 'takeDown') {
    const times = timesIn(look.text);
    const lacked = (await lackedOf(old)).filter(({ before, after }) => before || times(after) === 0);
    return lacked.length <= PASSING_SHARE * old.blocks.length;
  }
  const [oldLacked, newLacked] = [await lackedOf(old), await lackedOf(now)].map(
    (lacked) => new Set(lacked.map(({ after }) => after)),
  );
  return changes.every(({ before, after }) => !oldLacked?.has(before) && (!after || newLacked?.has(after)));
}

export async function earlierEvidenceOf(check: Check, start: Start, kind: FindingKind, compared: Comparison) {
  if (start.capture) return start.capture.id;
  for (const capture of await candidatesOf(check))
    if (await showsOldState(check, capture, start, kind, compared)) return capture.id;
  return undefined;
}

/** A finding may name a capture that nobody has read. Only its passages are left to judge that by. */
export async function readEarlierEvidence(services: Uses<'db' | 'blobs' | 'logger'>, row: FindingRow) {
  const { id, monitorId, kind, passages, earlierEvidenceId, foundAt } = row;
  const { db } = services;
  const [capture] = await db
    .select()
    .from(attestations)
    .where(eq(attestations.id, earlierEvidenceId ?? ''));
  if (!capture || (await hasChangedSince(db, monitorId, capture, foundAt))) return row;
  const text = String((await sealedFile(services, capture, 'text')) ?? '');
  const shows = showsLineIn(text, foundAt.toISOString());
  const belied = passages.filter(({ before, after }) => (before ? !shows(before) : shows(after)));
  const showsEarlierState =
    kind === 'comeback'
      ? passages.every(({ after }) => !after || !shows(after))
      : text !== '' && belied.length <= (kind === 'takeDown' ? PASSING_SHARE * passages.length : 0);
  // An empty text may only mean that the store is down, so that answer is not saved.
  if (text) await db.update(findings).set({ showsEarlierState }).where(eq(findings.id, id));
  return { ...row, showsEarlierState };
}
