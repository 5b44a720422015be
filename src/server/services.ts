import type { Readable } from 'node:stream';
import type { Logger } from 'pino';
import type { Capturer } from '#capture';
import type { Config } from './config';
import type { Db, Tx } from './db/database';
import type { JobQueue } from './jobs/queue';
import type { Keyring } from './keyring';
import type { Outside } from './outside';
import type { Providers } from './providers';
import { errorCode } from './startup-error';

/** Both ends count. */
export interface ByteRange {
  start: number;
  end: number;
}

export class DiskFullError extends Error {}

/** The blob store's own refusal, the system's, or PostgreSQL's. */
export const isDiskFull = (error: unknown): boolean =>
  error instanceof DiskFullError ||
  ['ENOSPC', 'EDQUOT', '53100'].includes(String(errorCode(error))) ||
  (error instanceof Error && isDiskFull(error.cause));

export interface BlobStore {
  /** Resolves once the bytes would survive a power cut. If it rejects, nothing is left. */
  write(id: string, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  read(id: string, range?: ByteRange): Readable;
  /** Undefined if the blob is missing. */
  size(id: string): Promise<number | undefined>;
  remove(id: string): Promise<void>;
  /** Throws DiskFullError unless this many more bytes fit. */
  ensureRoom(bytes: number): Promise<void>;
}

export interface TimestampAuthority {
  name: string;
  /** False when it is the platform itself. */
  independent: boolean;
  stamp(data: Uint8Array): Promise<{ response: Uint8Array; chainPem: string; time: Date }>;
}

/** What start-up builds. A function names only those that it uses: `Uses<'db' | 'blobs'>`. */
export interface Services {
  config: Config;
  logger: Logger;
  db: Db;
  jobs: JobQueue;
  blobs: BlobStore;
  keyring: Keyring;
  authority: TimestampAuthority;
  outside: Outside;
  capturer: Capturer;
  providers: Providers;
  /** Tells the owners of evidence that has just ended. It is a hook because it reads modules above `evidence`. */
  announceEnded: (tx: Tx, attestationIds: string[]) => Promise<void>;
  /** A folder for work in progress. */
  scratchDir: string;
  /** Stays the same across restarts, so that a process can take back what it was doing. */
  workerId: string;
  /** Shown on every page of every platform, above the operator's own notice. No setting reaches it. */
  fixedNotice?: string;
}

export type Uses<Names extends keyof Services> = Pick<Services, Names>;
