import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { and, eq, sql } from 'drizzle-orm';
import type { CaptureResult, CaptureStage } from '#capture';
import type { Warning } from '#generated/types';
import { plainLine, truncate } from '#rules/format';
import { isSampleUrl } from '#rules/sample';
import { transact, type Db } from '../../../db/database';
import { isDiskFull, type Uses } from '../../../services';
import { move } from '../records/status';
import { MAX_NAME_LENGTH } from '../records/views';
import { writeManifest, type Obtained } from '../sealing/write-manifest';
import { attestations, files, type AttestationRow } from '../tables';
import { storeFile } from './store-file';

type CaptureServices = Uses<'db' | 'blobs' | 'jobs' | 'capturer' | 'scratchDir' | 'logger'>;

/** A page that brings the server down must not do so for ever. */
const MAX_INTERRUPTIONS = 3;

const FAILURES = {
  interrupted: {
    code: 'interrupted',
    zh: '取证过程中服务器多次中断，未取得任何内容。请重试。',
    en: 'The server went down several times during this capture, and nothing was obtained. Try again.',
  },
  diskFull: {
    code: 'diskFull',
    zh: '服务器磁盘已满，未能保存本次取证。请联系运营者释放空间后重试。',
    en: "The server's disk is full, so the capture could not be stored. Ask the operator to free space, then try again.",
  },
  internal: {
    code: 'internal',
    zh: '服务器出错，未能保存本次取证。请重试；运营者可在日志中查看原因。',
    en: 'The server met a fault, and the capture was not stored. Try again; the operator can see the cause in the log.',
  },
} satisfies Record<string, Warning>;

const isStillOurs = ({ run }: AttestationRow) => eq(attestations.run, run);

/** Warnings quote the site, which may send anything. */
const tidy = (warnings: Warning[]) =>
  warnings.map(({ code, zh, en }) => ({ code, zh: plainLine(zh), en: plainLine(en) }));

const fail = (db: Db, row: AttestationRow, warnings: Warning[]) =>
  move(db, row.id, 'fail', {
    set: { outcome: 'failed', warnings: tidy(warnings) },
    onlyIf: isStillOurs(row),
  });

async function keep(services: CaptureServices, row: AttestationRow, url: string, result: CaptureResult) {
  const stored: Obtained['files'] = [];
  for (const file of result.files) {
    const name = truncate(plainLine(file.originalName?.trim() || file.name), MAX_NAME_LENGTH);
    const kept = await storeFile(services, row, { ...file, name }, createReadStream(file.location));
    stored.push({ ...kept, role: file.role });
  }
  const picture = { name: 'thumbnail.jpg', mediaType: 'image/jpeg' };
  const thumbnail = result.thumbnail
    ? await storeFile(services, row, picture, createReadStream(result.thumbnail))
    : undefined;
  const { startedAt, finishedAt, outcome, finalUrl, httpStatus } = result;
  const title = truncate(plainLine(result.title ?? '').trim(), MAX_NAME_LENGTH) || undefined;

  await transact(services.db, async (tx) => {
    const set = { name: sql`coalesce(${attestations.name}, ${title ?? null})`, thumbnailId: thumbnail?.id };
    const obtained = await move(tx, row.id, 'obtain', { set, onlyIf: isStillOurs(row) });
    if (!obtained) return;
    if (thumbnail)
      await tx
        .update(files)
        .set({ attestationId: row.id, expiresAt: null })
        .where(eq(files.id, thumbnail.id));
    const source = {
      method: isSampleUrl(url) ? 'bundledSample' : 'browser',
      url,
      finalUrl,
      httpStatus,
      title,
    } as const;
    await writeManifest(services, tx, obtained, {
      source,
      startedAt,
      finishedAt,
      outcome,
      warnings: tidy(result.warnings),
      files: stored,
    });
  });
}

async function capture(services: CaptureServices, row: AttestationRow, signal: AbortSignal) {
  const { db, blobs, capturer, logger } = services;
  const url = row.source ?? '';
  const isRunning = and(eq(attestations.id, row.id), eq(attestations.status, 'collecting'), isStillOurs(row));
  const onStage = (stage: CaptureStage) =>
    void db
      .update(attestations)
      .set({ stage })
      .where(isRunning)
      .catch((err: unknown) => logger.warn({ err }, 'Progress was not saved'));

  await blobs.ensureRoom(0);
  const workDir = await mkdtemp(join(services.scratchDir, 'capture-'));
  try {
    const requestedBy = { id: row.actorId, name: row.actorName, address: row.requestAddress };
    const result = await capturer.capture({ url, workDir, requestedBy, signal, onStage });
    await (result.outcome === 'failed' ? fail(db, row, result.warnings) : keep(services, row, url, result));
  } finally {
    await rm(workDir, { recursive: true, force: true });
  }
}

/** Takes a queued capture to `uploading` or `failed`, once, however often it is run. */
export async function runCapture(services: CaptureServices, id: string, signal: AbortSignal): Promise<void> {
  const { db, logger } = services;
  const { run, status, interruptions } = attestations;
  const row = await move(db, id, 'start', {
    set: { run: sql`${run} + 1`, interruptions: sql`${interruptions} + (${status} = 'collecting')::int` },
  });
  if (!row) return;
  try {
    await (row.interruptions >= MAX_INTERRUPTIONS
      ? fail(db, row, [FAILURES.interrupted])
      : capture(services, row, signal));
  } catch (err) {
    if (signal.aborted) {
      await move(db, id, 'putBack', { onlyIf: isStillOurs(row) });
      throw err;
    }
    logger.error({ err, attestation: id }, 'A capture could not be stored');
    await fail(db, row, [isDiskFull(err) ? FAILURES.diskFull : FAILURES.internal]);
  }
}
