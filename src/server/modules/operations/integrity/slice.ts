import { setImmediate as letOthersRun } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { IntegrityFault, IntegrityRequest, IntegritySlice } from '#generated/types';
import type { Db } from '../../../db/database';
import { orNotFound } from '../../../http/errors';
import type { Uses } from '../../../services';
import { damage } from '../tables';
import { recordDamage } from './damage';
import { entriesStage } from './entries';
import { fileStage } from './file';
import { ledgerStage } from './ledger';
import { logStage } from './log';
import { recordStage } from './record';
import { addCounts, NOTHING_CHECKED } from './stage';

export type IntegrityServices = Uses<'db' | 'blobs' | 'jobs' | 'logger'>;

/** Files come last, so that all else is checked while the store is away. */
const STAGES = [logStage, entriesStage, ledgerStage, recordStage, fileStage];
const SLICE_MS = 2000;

/** A unit is `<stage>/<key>`, and a cursor is the last unit that was checked. */
function parseUnit(unit: string) {
  const stage = STAGES.find(({ name }) => unit.startsWith(`${name}/`));
  if (!stage) throw new Error(`No stage checks ${unit}`);
  return { stage, key: unit.slice(stage.name.length + 1) };
}

/** From one stage only. None at the end of a pass. */
async function unitsAfter(db: Db, cursor: string | undefined, limit: number) {
  const last = cursor ? parseUnit(cursor) : undefined;
  for (const stage of STAGES.slice(last ? STAGES.indexOf(last.stage) : 0)) {
    const keys = await stage.keysAfter(db, stage === last?.stage ? last.key : undefined, limit);
    if (keys.length > 0) return keys.map((key) => `${stage.name}/${key}`);
  }
  return [];
}

async function checkUnit(services: IntegrityServices, unit: string, signal?: AbortSignal) {
  const { stage, key } = parseUnit(unit);
  const first = await stage.check(services, key, signal);
  // Evidence may be purged between the reading of its row and of its file. A second look sees that.
  const checked = first?.faults.length ? await stage.check(services, key, signal) : first;
  const faults = checked?.faults.map((fault) => ({ ...fault, subject: checked.subject })) ?? [];
  return { faults, counts: checked?.counts ?? {} };
}

/** Checks what follows the cursor, and records what it finds. The audit and the scrub both go through here. */
export async function checkSlice(
  services: IntegrityServices,
  { cursor, limit = 100 }: IntegrityRequest,
  signal?: AbortSignal,
): Promise<IntegritySlice> {
  const deadline = Date.now() + SLICE_MS;
  const byUnit = new Map<string, IntegrityFault[]>();
  let checked = NOTHING_CHECKED;
  let next: string | undefined;
  for (const unit of await unitsAfter(services.db, cursor, limit)) {
    const { faults, counts } = await checkUnit(services, unit, signal);
    byUnit.set(unit, faults);
    checked = addCounts(checked, counts);
    next = unit;
    // The embedded database answers without ever yielding to the network.
    await letOthersRun();
    if (Date.now() > deadline || signal?.aborted) break;
  }
  if (next) await recordDamage(services, byUnit);
  return { checked, faults: [...byUnit.values()].flat(), next };
}

export async function recheckUnit(services: IntegrityServices, unit: string, signal?: AbortSignal) {
  await recordDamage(services, new Map([[unit, (await checkUnit(services, unit, signal)).faults]]));
}

export async function recheckDamage(services: IntegrityServices, id: string) {
  await recheckUnit(
    services,
    orNotFound(await services.db.select().from(damage).where(eq(damage.id, id))).unit,
  );
}
