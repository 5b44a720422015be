import { and, gt, inArray, isNull } from 'drizzle-orm';
import type { NewDigestAttestation, UploadType } from '#generated/types';
import { readDigest } from '#rules/digest';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, type Tx } from '../../../db/database';
import type { Call } from '../../../http/call';
import { ApiError, invalid, invalidAt } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { submitManifest, writeManifest } from '../sealing/write-manifest';
import { files, type AttestationRow } from '../tables';
import { openAttestation, openAttestations } from './open-attestation';
import { UNKNOWN_TYPE } from './store-file';

/** A sound may lie in a video's container. */
const FAMILIES = {
  file: /./,
  photo: /^image/,
  sound: /^(audio|video)/,
  footage: /^video/,
  screen: /^video/,
  mobile: /^(video|image)/,
} satisfies Record<UploadType, RegExp>;

const WRONG_FAMILY = {
  zh: '“{name}”不是此类文件。其他文件请使用“文件存证”。',
  en: '"{name}" is not a file of this kind. Any file can be attested under Rights confirmation.',
};

export async function attestFiles(services: Uses<'jobs'>, tx: Tx, call: Call<'attestFiles'>) {
  const { fileIds, type = 'file' } = call.body;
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

  const stored = fileIds.map((id) => {
    const upload = uploads.find((candidate) => candidate.id === id);
    if (!upload?.storedAt || !upload.bytes || !upload.sha256 || !upload.sm3)
      throw new ApiError(EVIDENCE_ERRORS.uploadGone);
    const { name, mediaType, bytes, sha256, sm3, createdAt: startedAt, storedAt: finishedAt } = upload;
    if (!FAMILIES[type].test(mediaType) && mediaType !== UNKNOWN_TYPE)
      throw invalidAt('fileIds', WRONG_FAMILY, { name });
    return {
      startedAt,
      finishedAt,
      file: { id, name, mediaType, bytes, sha256, sm3, role: 'original' as const },
    };
  });
  const opened = await openAttestations(
    tx,
    call,
    stored.map(({ file: { name, sha256, sm3 } }, position) => ({
      type,
      method: 'upload',
      status: 'uploading',
      source: name,
      sha256,
      sm3,
      position,
    })),
  );

  const rows: AttestationRow[] = [];
  for (const [index, { file, ...times }] of stored.entries()) {
    const obtained = { source: { method: 'upload' as const, fileName: file.name }, ...times, files: [file] };
    rows.push(await writeManifest(services, tx, only(opened.slice(index, index + 1)), obtained));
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
  const method = 'statedDigest';
  return openAttestation(
    tx,
    call,
    { type: 'hash', method, status: 'uploading', source: fileName, ...digest },
    (row) =>
      submitManifest(services, tx, row, {
        source: { method, fileName },
        startedAt: row.createdAt,
        finishedAt: row.createdAt,
        files: [],
        digest,
      }),
  );
}
