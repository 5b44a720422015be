import type { AttestationDetail, CustodyAction, OperatorAccess } from '#generated/types';
import { parseCustodyEvent } from '#proof';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { fieldsOf } from '../../http/rows';
import { captureDetails, summariseCapture } from '../captures';
import { sharesKnownTo, withRecipients } from '../delivery';
import {
  custodyLines,
  describeProof,
  evidenceFiles,
  findReadable,
  isSealed,
  loadProofs,
  manifestOf,
  recordViewing,
  sealedFacts,
  type AttestationRow,
} from '../evidence';

async function detail(
  db: Db,
  caller: Caller,
  row: AttestationRow,
  isOwn: boolean,
): Promise<AttestationDetail> {
  const manifest = row.manifest === null ? undefined : manifestOf({ manifest: row.manifest });
  const custody = withRecipients(
    (await custodyLines(db, row.id)).map(parseCustodyEvent),
    isOwn ? await sharesKnownTo(db, caller, row.id) : [],
  );
  return {
    ...(await summariseCapture(db, caller, row)),
    ...(await captureDetails(db, row.id)),
    ...(!isOwn && { pasted: undefined }),
    ...(row.manifest !== null && sealedFacts({ manifest: row.manifest })),
    ...fieldsOf(row, 'device', 'holderName', 'holderVerified', 'onBehalfOf', 'sha256', 'sm3'),
    finalUrl: manifest?.source.finalUrl,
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
  return { ...(await detail(db, caller, row, isOwn)), readOnly: !isOwn || undefined };
}
