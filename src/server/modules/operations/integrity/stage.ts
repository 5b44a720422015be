import type { IntegrityCounts } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import type { Fault } from './faults';

export interface Checked {
  subject: string;
  faults: Fault[];
  counts: Partial<IntegrityCounts>;
}

/** One kind of thing to check, in units that each can be checked alone. */
export interface Stage {
  name: string;
  /** The next keys in a fixed order. Only an empty list means the end, not a short one. */
  keysAfter(db: Db, key: string | undefined, limit: number): Promise<string[]>;
  /** Undefined if there is nothing to check. Throws if it cannot tell, as in an outage. */
  check(services: Uses<'db' | 'blobs'>, key: string, signal?: AbortSignal): Promise<Checked | undefined>;
}

export const NOTHING_CHECKED: IntegrityCounts = {
  logEntries: 0,
  checkpoints: 0,
  ledgers: 0,
  records: 0,
  files: 0,
  bytes: 0,
};

export function addCounts(sum: IntegrityCounts, more: Partial<IntegrityCounts>): IntegrityCounts {
  const added = { ...sum };
  for (const name of Object.keys(sum) as (keyof IntegrityCounts)[]) added[name] += more[name] ?? 0;
  return added;
}
