import { and, gt, inArray, isNull } from 'drizzle-orm';
import type { NewDigestAttestation } from '#generated/types';
import { readDigest } from '#rules/digest';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Tx } from '../../../db/database';
import type { Call } from '../../../http/call';
import { ApiError, invalid } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { writeManifest } from '../sealing/write-manifest';
import { files, type AttestationRow } from '../tables';
import { openAttestation } from './open-attestation';

export async function attestFiles(services: Uses<'jobs'>, tx: Tx, call: Call<'attestFiles'>) {
  const { fileIds } = call.body;
  const uploads = await tx
    .select()
    .from(files)
    .where(
      and(
        inArray(files.id, fileIds),
        ownedBy(files, call.caller),
        isNull(files.attestationId),
        gt(files.expiresAt, new Date()),
      ),
    )
    .orderBy(files.id)
    .for('update');

  const rows: AttestationRow[] = [];
  for (const id of fileIds) {
    const upload = uploads.find((candidate) => candidate.id === id);
    if (!upload?.storedAt || !upload.bytes || !upload.sha256 || !upload.sm3)
      throw new ApiError(EVIDENCE_ERRORS.uploadGone);
    const { name, mediaType, bytes, sha256, sm3 } = upload;
    const row = await openAttestation(tx, call, {
      type: 'file',
      status: 'uploading',
      source: name,
      sha256,
      sm3,
    });
    rows.push(
      await writeManifest(services, tx, row, {
        source: { method: 'upload', fileName: name },
        startedAt: upload.createdAt,
        finishedAt: upload.storedAt,
        files: [{ id, name, mediaType, bytes, sha256, sm3, role: 'original' }],
      }),
    );
  }
  return rows;
}

function statedDigests(input: NewDigestAttestation) {
  const given = (['sha256', 'sm3'] as const).filter((field) => input[field]?.trim());
  if (given.length === 0) throw invalid({ field: 'sha256', message: VALIDATION_TEXTS.required });
  const wrong = given.filter((field) => !readDigest(input[field] ?? ''));
  if (wrong.length > 0) throw invalid(...wrong.map((field) => ({ field, message: VALIDATION_TEXTS.digest })));
  return { sha256: readDigest(input.sha256 ?? ''), sm3: readDigest(input.sm3 ?? '') };
}

export async function attestDigest(services: Uses<'jobs'>, tx: Tx, call: Call<'attestDigest'>) {
  const { fileName } = call.body;
  const digest = statedDigests(call.body);
  const row = await openAttestation(tx, call, {
    type: 'hash',
    status: 'uploading',
    source: fileName,
    ...digest,
  });
  return writeManifest(services, tx, row, {
    source: { method: 'statedDigest', fileName },
    startedAt: row.createdAt,
    finishedAt: row.createdAt,
    files: [],
    digest,
  });
}
