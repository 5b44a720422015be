// This installation's logs, as witnessed by others.
import { and, eq, gt, ne } from 'drizzle-orm';
import type { ConflictKind } from '#generated/types';
import { consistencyPath, encodeWitnessKey, sameBytes, type WitnessKey } from '#proof';
import { describeConflict } from '#rules/outside-texts';
import { transact } from '../../db/database';
import type { JobHandler } from '../../jobs/registry';
import type { OutsideWitness } from '../../outside';
import type { Uses } from '../../services';
import { fromNow, HOUR } from '../../time';
import { hashRanges, latestCheckpoint, logs } from '../log';
import { reportConflict } from './witnessing/conflicts';
import { ownWitness } from './witnessing/own-key';
import { logConflicts } from './witnessing/tables';
import type { WitnessServices } from './witnessing/witness';
import { entriesIn, uncovered, type Uncovered } from './coverage';
import { allOrFirstFailure, callTrustService, describeTrustService, trustService } from './trust-services';
import { cosignatures } from './tables';

/** The first may only learn the witness's size. */
const TRIES = 3;

const asTrustService = (key: WitnessKey) => trustService('witness', encodeWitnessKey(key), key.name);

/** Leaves out a retired log that was refused lately. It will stay refused, and must not slow the current one. */
async function dueFor({ db, keyring }: Uses<'db' | 'keyring'>, key: WitnessKey) {
  const behind = await uncovered(db, cosignatures, asTrustService(key).id);
  if (behind.length === 0) return [];
  const refused = await db
    .select({ origin: logConflicts.origin })
    .from(logConflicts)
    .innerJoin(logs, eq(logs.origin, logConflicts.origin))
    .where(
      and(
        eq(logConflicts.refusedBy, key.name),
        gt(logConflicts.lastSeenAt, fromNow(-HOUR)),
        ne(logs.keyId, keyring.log.id),
      ),
    );
  return behind.filter(({ origin }) => !refused.some((log) => log.origin === origin));
}

async function submit(
  services: WitnessServices,
  witness: OutsideWitness,
  head: Uncovered,
  signal: AbortSignal,
) {
  const { db } = services;
  const { logId, origin, size, note } = head;
  async function refused(kind: ConflictKind, heldSize: number): Promise<never> {
    const conflict = {
      kind,
      origin,
      refusedBy: witness.key.name,
      heldSize,
      offeredSize: size,
      offeredNote: note,
    };
    throw new Error(describeConflict(await transact(db, (tx) => reportConflict(services, tx, conflict))).en);
  }

  let oldSize = head.coveredSize;
  for (let tries = 0; tries < TRIES; tries++) {
    const hashes = await hashRanges(db, logId, consistencyPath(oldSize, size));
    const answer = await witness.addCheckpoint({ oldSize, hashes, note }, signal);
    if ('cosignature' in answer) {
      const row = {
        ...answer.cosignature,
        serviceId: asTrustService(witness.key).id,
        witnessKey: encodeWitnessKey(witness.key),
        logId,
        size,
      };
      return void (await db.insert(cosignatures).values(row).onConflictDoNothing());
    }
    const { heldSize } = answer;
    // Every tree extends the empty one, so this refusal says nothing of our history.
    if (heldSize === 0 && oldSize === 0) throw new Error('The witness refuses a first checkpoint');
    if (heldSize === oldSize) return refused(oldSize === size ? 'fork' : 'inconsistent', heldSize);
    if (heldSize > size) {
      // Another process may have been quicker with a later checkpoint.
      if (heldSize <= ((await latestCheckpoint(db, logId))?.size ?? 0)) return;
      return refused('rollback', heldSize);
    }
    oldSize = heldSize;
  }
  throw new Error('The witness keeps naming another size');
}

export function cosignatureJob(
  services: WitnessServices & Uses<'outside'>,
): JobHandler<{ witnessKey: string }> {
  const { db, config, outside } = services;
  const isBehind = async ({ key }: OutsideWitness) => (await dueFor(services, key)).length > 0;

  async function submitAll(witness: OutsideWitness, signal: AbortSignal) {
    if (sameBytes(witness.key.publicKey, ownWitness(services).key.publicKey))
      throw new Error('This key is our own, and an installation is no independent witness of itself');
    const due = await dueFor(services, witness.key);
    await allOrFirstFailure(due.map((head) => submit(services, witness, head, signal)));
  }

  return {
    async findDue() {
      const due = [];
      for (const witness of outside.witnesses)
        if (await isBehind(witness)) due.push({ witnessKey: encodeWitnessKey(witness.key) });
      return due;
    },
    async run({ witnessKey }, { signal }) {
      const witness = outside.witnesses.find(({ key }) => encodeWitnessKey(key) === witnessKey);
      if (!witness) return undefined;
      return callTrustService(db, asTrustService(witness.key), {
        signal,
        gapMs: config.outside.witnessGapMs,
        isNeeded: () => isBehind(witness),
        call: () => submitAll(witness, signal),
      });
    },
  };
}

export const describeWitnesses = ({ db, config }: Uses<'db' | 'config'>) =>
  Promise.all(
    config.outside.witnesses.map(async ({ key }) =>
      describeTrustService(
        db,
        asTrustService(key),
        entriesIn(await uncovered(db, cosignatures, asTrustService(key).id)),
      ),
    ),
  );
