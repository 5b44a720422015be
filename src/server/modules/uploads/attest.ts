import { and, gt, inArray, isNull } from 'drizzle-orm';
import type { NewDigestAttestation } from '#generated/types';
import { readDigest } from '#rules/digest';
import { KINDS } from '#rules/evidence-kinds';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, type Tx } from '../../db/database';
import type { Call } from '../../http/call';
import { ApiError, invalid, invalidAt } from '../../http/errors';
import type { Uses } from '../../services';
import { ownedBy } from '../accounts';
import { EVIDENCE_ERRORS, files, openCompleted, UNKNOWN_TYPE, type Obtained } from '../evidence';

const WRONG_KIND = {
  zh: '“{name}”不是此类文件。其他文件请使用“文件存证”。',
  en: '"{name}" is not a file of this kind. Any file can be attested under Rights confirmation.',
};

/** Such as the screenshots of one chat. The manifest lists the files in this order. */
function asOneRecord<Item extends { source: string; obtained: Obtained }>(records: Item[]): Item {
  const all = records.map(({ obtained }) => obtained);
  const obtained: Obtained = {
    source: { method: 'upload' },
    startedAt: new Date(Math.min(...all.map(({ startedAt }) => +startedAt))),
    finishedAt: new Date(Math.max(...all.map(({ finishedAt }) => +finishedAt))),
    files: all.flatMap((one) => one.files),
  };
  const first = only(records);
  return { ...first, source: `${first.source} (+${records.length - 1})`, obtained };
}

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

  const records = fileIds.map((id) => {
    const upload = uploads.find((candidate) => candidate.id === id);
    if (!upload?.storedAt || !upload.bytes || !upload.sha256 || !upload.sm3)
      throw new ApiError(EVIDENCE_ERRORS.uploadGone);
    const { name, mediaType, bytes, sha256, sm3, createdAt: startedAt, storedAt: finishedAt } = upload;
    if (!KINDS[type].accepts.test(mediaType) && mediaType !== UNKNOWN_TYPE)
      throw invalidAt('fileIds', WRONG_KIND, { name });
    const obtained: Obtained = {
      source: { method: 'upload', fileName: name },
      startedAt,
      finishedAt,
      files: [{ id, name, mediaType, bytes, sha256, sm3, role: 'original' }],
    };
    return { type, source: name, obtained };
  });
  const joined = call.body.asOne && records.length > 1 ? [asOneRecord(records)] : records;
  return openCompleted(services, tx, call, joined);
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
  const now = new Date();
  const obtained: Obtained = {
    source: { method: 'statedDigest', fileName },
    startedAt: now,
    finishedAt: now,
    files: [],
    digest: statedDigests(call.body),
  };
  const record = { type: 'hash' as const, source: fileName, obtained };
  return only(await openCompleted(services, tx, { ...call, requestedAt: now }, [record]));
}
