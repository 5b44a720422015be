import { and, eq } from 'drizzle-orm';
import type { Coverage } from '#generated/types';
import type { Text } from '#rules/text';
import { transact, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import type { AttachmentServices } from '../../attachments';
import { monitors, type MonitorRow } from '../tables';

export type RunServices = AttachmentServices &
  Uses<'jobs' | 'capturer' | 'providers' | 'scratchDir' | 'logger'>;

/** One run of one monitor. */
export interface Check {
  id: string;
  services: RunServices;
  /** As it was when the run began. */
  monitor: MonitorRow;
  signal: AbortSignal;
}

export interface Outcome {
  problem?: Text;
  coverage?: Coverage;
  set?: Partial<MonitorRow>;
}

export class Disowned extends Error {}

export const stillOwned = ({ id, monitor }: Check) =>
  and(eq(monitors.id, monitor.id), eq(monitors.runId, id));

/** The only way that a run writes. It throws if the monitor was stopped, changed or taken over meanwhile. */
export const whileOwned = <Result>(check: Check, work: (tx: Tx, monitor: MonitorRow) => Promise<Result>) =>
  transact(check.services.db, async (tx) => {
    const [monitor] = await tx.select().from(monitors).where(stillOwned(check)).for('no key update');
    if (!monitor) throw new Disowned();
    return work(tx, monitor);
  });
