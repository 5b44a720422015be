import { and, eq } from 'drizzle-orm';
import type { Coverage } from '#generated/types';
import type { Text } from '#rules/text';
import { transact, type Tx } from '../../db/database';
import { fence } from '../../jobs/fence';
import type { JobRun } from '../../jobs/registry';
import type { Uses } from '../../services';
import type { AttachmentServices } from '../attachments';
import { monitors, type MonitorRow } from './tables';

export type RunServices = AttachmentServices &
  Uses<'jobs' | 'capturer' | 'providers' | 'scratchDir' | 'logger'>;

/** One run of one monitor. */
export interface Check extends JobRun {
  services: RunServices;
  /** As it was when the run began. */
  monitor: MonitorRow;
}

export interface Outcome {
  problem?: Text;
  coverage?: Coverage;
  set?: Partial<MonitorRow>;
}

/** The monitor was stopped, edited or taken over while it ran. */
export class RunSuperseded extends Error {}

/** The only way that a run writes. */
export const writeAsRun = <Result>(check: Check, work: (tx: Tx, monitor: MonitorRow) => Promise<Result>) =>
  transact(check.services.db, async (tx) => {
    const [monitor] = await tx
      .select()
      .from(monitors)
      .where(and(eq(monitors.id, check.monitor.id), fence(check, monitors.runId)))
      .for('no key update');
    if (!monitor) throw new RunSuperseded();
    return work(tx, monitor);
  });
