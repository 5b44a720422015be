import { randomBytes } from 'node:crypto';
import type { AttestationChanges } from '#generated/types';
import { EMPTY_CUSTODY } from '#proof';
import { makePreservationNumber, NUMBER_RANDOM_BYTES } from '#rules/preservation-number';
import { only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ownerOf } from '../../accounts';
import { recordCustody } from '../records/custody';
import { tidyNotes } from '../records/notes';
import { attestations, type AttestationRow } from '../tables';

/** What every request for new evidence has in common. */
export interface EvidenceRequest {
  caller: Caller;
  request: { ip: string };
  body: AttestationChanges & { onBehalfOf?: string };
}

type Particulars = Pick<
  typeof attestations.$inferInsert,
  'type' | 'status' | 'source' | 'wantsPreview' | 'sha256' | 'sm3'
>;

export async function openAttestation(
  tx: Tx,
  { caller, request, body }: EvidenceRequest,
  particulars: Particulars,
): Promise<AttestationRow> {
  const row = only(
    await tx
      .insert(attestations)
      .values({
        ...ownerOf(caller),
        ...tidyNotes(body),
        ...particulars,
        no: makePreservationNumber(randomBytes(NUMBER_RANDOM_BYTES)),
        holderName: caller.holder.name,
        actorName: caller.actor.name,
        onBehalfOf: body.onBehalfOf?.trim() || null,
        requestAddress: request.ip,
        custodyLength: EMPTY_CUSTODY.length,
        custodyHash: EMPTY_CUSTODY.hash,
      })
      .returning(),
  );
  await recordCustody(tx, row.id, 'created', caller.actor);
  return row;
}
