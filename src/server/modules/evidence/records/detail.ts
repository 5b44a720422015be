import { and, eq, isNull } from 'drizzle-orm';
import type { AttestationDetail, CustodyAction, OperatorAccess } from '#generated/types';
import { parseCustodyEvent } from '#proof';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { feedbackOn } from '../captures/feedback';
import { describeProof, loadProofs } from '../sealing/proofs';
import { sharesOf, withRecipients } from '../sharing/custody';
import { attestations, type AttestationRow } from '../tables';
import { custodyLines, recordViewing } from './custody';
import { findReadable, isSealed } from './find';
import { evidenceFiles, manifestOf, sealedFacts, summarise } from './views';

async function detail(db: Db, row: AttestationRow, isOwn: boolean): Promise<AttestationDetail> {
  const manifest = row.manifest === null ? undefined : manifestOf({ manifest: row.manifest });
  const custody = withRecipients(
    (await custodyLines(db, row.id)).map(parseCustodyEvent),
    isOwn ? await sharesOf(db, row.id) : [],
  );
  const [earlier] = await db
    .select({ id: attestations.id })
    .from(attestations)
    .where(and(eq(attestations.nextAttemptId, row.id), isNull(attestations.purgedAt)));
  return {
    ...summarise(row),
    ...(row.manifest !== null && sealedFacts({ manifest: row.manifest })),
    device: row.device ?? undefined,
    pasted: row.pasted ?? undefined,
    earlierAttemptId: earlier?.id,
    feedback: await feedbackOn(db, row.id),
    holderName: row.holderName,
    holderVerified: row.holderVerified,
    onBehalfOf: row.onBehalfOf ?? undefined,
    finalUrl: manifest?.source.finalUrl,

    sha256: row.sha256 ?? undefined,
    sm3: row.sm3 ?? undefined,
    files: await evidenceFiles(db, row.id),
    proof: isSealed(row) ? describeProof(row, await loadProofs(db, row)) : undefined,
    custody: custody.map(({ seq, at, event, actor, detail }) => ({
      seq,
      at,
      event: event as CustodyAction,
      actorName: actor?.name,
      operatorAccess: actor?.operatorAccess as OperatorAccess | undefined,
      detail,
    })),
  };
}

export async function viewAttestation(db: Db, caller: Caller, id: string): Promise<AttestationDetail> {
  const row = await findReadable(db, caller, { id });
  if (isSealed(row)) await recordViewing(db, row.id, caller.actor);
  const isOwn = row.accountId === caller.holder.id;
  return { ...(await detail(db, row, isOwn)), readOnly: !isOwn || undefined };
}
