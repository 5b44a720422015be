import { isNull, sql } from 'drizzle-orm';
import type { RowState } from '#generated/types';
import { attestations } from '../tables';

export type PlainState = Exclude<RowState, 'flagged'>;

const { nextAttemptId, status, outcome, purgeAt } = attestations;

export const rowState = sql<PlainState>`case
  when ${purgeAt} is not null then 'deleted'
  when ${status} in ('collecting', 'uploading') then 'running'
  when ${status} in ('queued', 'failed', 'cancelled') then ${status}
  else ${outcome} end`;

/** A row that was retried is represented by its latest attempt. */
export const isLatest = isNull(nextAttemptId);
