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
import { attachFiles, submitManifests, type Obtained, type Sealable } from '../sealing/write-manifest';
import { files } from '../tables';
import { openAttestations } from './open-attestation';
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

  const stored = fileIds.map((id): Obtained => {
    const upload = uploads.find((candidate) => candidate.id === id);
    if (!upload?.storedAt || !upload.bytes || !upload.sha256 || !upload.sm3)
      throw new ApiError(EVIDENCE_ERRORS.uploadGone);
    const { name, mediaType, bytes, sha256, sm3, createdAt: startedAt, storedAt: finishedAt } = upload;
    if (!FAMILIES[type].test(mediaType) && mediaType !== UNKNOWN_TYPE)
      throw invalidAt('fileIds', WRONG_FAMILY, { name });
    const file = { id, name, mediaType, bytes, sha256, sm3, role: 'original' as const };
    return { source: { method: 'upload', fileName: name }, startedAt, finishedAt, files: [file] };
  });
  const withFiles = (rows: Sealable[number][0][]): Sealable =>
    rows.map((row, index) => [row, only(stored.slice(index, index + 1))]);
  const rows = await openAttestations(
    tx,
    call,
    stored.map(({ files: obtained }, position) => {
      const { name, sha256, sm3 } = only(obtained);
      return { type, method: 'upload', status: 'uploading', source: name, sha256, sm3, position };
    }),
    (drafts) => submitManifests(services, tx, withFiles(drafts)),
  );
  await attachFiles(tx, withFiles(rows));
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
  const obtainedAt = (time: Date): Obtained => ({
    source: { method, fileName },
    ...{ startedAt: time, finishedAt: time, files: [], digest },
  });
  const rows = await openAttestations(
    tx,
    call,
    [{ type: 'hash', method, status: 'uploading', source: fileName, ...digest }],
    (drafts) =>
      submitManifests(
        services,
        tx,
        drafts.map((row) => [row, obtainedAt(row.createdAt)]),
      ),
  );
  return only(rows);
}
