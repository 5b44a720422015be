// This installation as the witness of other logs.
import { hex } from '@scure/base';
import { eq } from 'drizzle-orm';
import type { ConflictKind, Witnessing } from '#generated/types';
import {
  encodeWitnessKey,
  joinSubtrees,
  openCheckpoint,
  parseWitnessRequest,
  toText,
  verifyConsistency,
  type Checkpoint,
  type WitnessRequest,
} from '#proof';
import { attempt } from '#rules/attempt';
import { advisoryLock, transact } from '../../../db/database';
import type { Uses } from '../../../services';
import { reportConflict } from './conflicts';
import { ownWitness } from './own-key';
import { witnessedLogs } from './tables';

export type WitnessServices = Uses<'db' | 'config' | 'keyring' | 'jobs' | 'logger'>;

export const WITNESS_PATH = '/api/witness';

const EMPTY_TREE = { size: 0, root: hex.encode(joinSubtrees([])), note: undefined };

const answer = (status: number, body: string, type = 'text/plain; charset=utf-8') => ({ status, body, type });

function conflictOf(
  held: { size: number; root: string },
  offered: Checkpoint,
  { oldSize, hashes }: WitnessRequest,
): ConflictKind | undefined {
  if (offered.size < held.size) return 'rollback';
  if (offered.size === held.size) return hex.encode(offered.root) === held.root ? undefined : 'fork';
  if (oldSize !== held.size || oldSize === 0) return undefined;
  return verifyConsistency({ size: held.size, root: hex.decode(held.root) }, offered, hashes)
    ? undefined
    : 'inconsistent';
}

/** Compares and stores under one lock, or two requests at once could take the witness backwards. */
const advance = (services: WitnessServices, offered: Checkpoint, request: WitnessRequest) =>
  transact(services.db, async (tx) => {
    const { origin, size } = offered;
    const { oldSize, hashes, note } = request;
    await advisoryLock(tx, `witness ${origin}`);
    const [held = EMPTY_TREE] = await tx.select().from(witnessedLogs).where(eq(witnessedLogs.origin, origin));
    const kind = conflictOf(held, offered, request);
    if (kind) {
      await reportConflict(services, tx, {
        kind,
        origin,
        heldSize: held.size,
        heldNote: held.note,
        offeredSize: size,
        offeredNote: note,
      });
    }
    if (oldSize > size) return answer(400, 'The old size is larger than the checkpoint.\n');
    if (oldSize !== held.size || kind === 'fork') return answer(409, `${held.size}\n`, 'text/x.tlog.size');
    const needsNoProof = oldSize === 0 || oldSize === size;
    if (kind || (needsNoProof && hashes.length > 0))
      return answer(422, 'The consistency proof does not verify.\n');

    const latest = { size, root: hex.encode(offered.root), note, cosignedAt: new Date() };
    await tx
      .insert(witnessedLogs)
      .values({ origin, ...latest })
      .onConflictDoUpdate({ target: witnessedLogs.origin, set: latest });
    return answer(200, ownWitness(services).cosign(note, latest.cosignedAt));
  });

/** C2SP tlog-witness. The log's signature is the only authentication. */
export async function addCheckpoint(services: WitnessServices, body: Uint8Array) {
  const request = attempt(() => parseWitnessRequest(toText(body)));
  // A note may hold no control character but the newline.
  if (!request || /[^\P{Cc}\n]/u.test(request.note)) return answer(400, 'The request is malformed.\n');
  const [origin] = request.note.split('\n');
  const key = services.config.outside.witnessedLogs.find((log) => log.origin === origin);
  if (!key) return answer(404, 'This log is not witnessed here.\n');
  const offered = attempt(() => openCheckpoint(request.note, key));
  if (!offered) return answer(403, "The checkpoint is not signed with the log's key.\n");
  if (offered.root.length !== 32) return answer(400, 'The root is no SHA-256.\n');
  return advance(services, offered, request);
}

export async function describeWitnessing(services: Uses<'db' | 'config' | 'keyring'>): Promise<Witnessing> {
  const { db, config } = services;
  const held = await db.select().from(witnessedLogs);
  return {
    key: encodeWitnessKey(ownWitness(services).key),
    address: (config.publicUrl ?? '') + WITNESS_PATH,
    logs: config.outside.witnessedLogs.map(({ origin }) => {
      const row = held.find((one) => one.origin === origin);
      return { origin, size: row?.size ?? 0, cosignedAt: row?.cosignedAt.toISOString() };
    }),
  };
}
