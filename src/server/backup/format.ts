// What a backup holds. docs/backup.md describes it, and later releases must go on reading it.
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from 'zod';
import { JOB_NAMES } from '../jobs/registry';

export const BACKUP_FORMAT = 'yinzheng-backup/1';

export const ENTRIES = {
  head: 'backup.json',
  masterKey: 'master.key',
  rows: 'rows/',
  jobs: 'jobs/',
  blobs: 'blobs/',
  summary: 'summary.json',
  /** The SHA-256 of every byte before its own header. */
  digest: 'sha256',
};

export const HEAD = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.string(),
  createdAt: z.string(),
  /** The digest of each migration that the database had been through. */
  migrations: z.array(z.string()).min(1),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});

export const ROW_PAGE = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string().nullable())),
});

export const JOB_PAGE = z.array(
  z.object({ name: z.enum(JOB_NAMES), data: z.looseObject({}), startAfter: z.string() }),
);

export const SUMMARY = z.object({
  rows: z.number(),
  jobs: z.number(),
  blobs: z.number(),
  /** Blobs that the installation had lost, and those that no longer matched their recorded digest. */
  missing: z.array(z.string()),
  damaged: z.array(z.string()),
});

export type Head = z.infer<typeof HEAD>;
export type RowPage = z.infer<typeof ROW_PAGE>;
export type JobPage = z.infer<typeof JOB_PAGE>;
export type Summary = z.infer<typeof SUMMARY>;
export type BackupSummary = Summary & Pick<Head, 'version' | 'createdAt'>;

export const packPage = (page: unknown) => promisify(gzip)(JSON.stringify(page), { level: 3 });
export const unpackPage = async (bytes: Buffer): Promise<unknown> =>
  JSON.parse((await promisify(gunzip)(bytes)).toString());
