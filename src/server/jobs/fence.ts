import { and, eq, not, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { JobRun } from './registry';
import { jobRuns } from './tables';

const isRunning = (runId: AnyPgColumn | string) =>
  sql`exists (select from ${jobRuns} where ${eq(jobRuns.id, runId)})`;

/**
 * The condition on a run's writes, which stops a late one. It is false once the run has timed out, been cancelled or
 * lost its process. With `runIdColumn`, the row must also still name this run.
 */
export const fence = ({ id }: Pick<JobRun, 'id'>, runIdColumn?: AnyPgColumn) =>
  and(isRunning(id), runIdColumn && eq(runIdColumn, id));

/** True for a row that names no run which is still going. */
export const hasNoRun = (runIdColumn: AnyPgColumn) => not(isRunning(runIdColumn));
