import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { and, asc, eq, inArray, isNotNull, or } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import type { PublicRecord } from '#generated/types';
import { describeCertificate, parseCertificates } from '#proof';
import { readDigest } from '#rules/digest';
import { maskName } from '#rules/format';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Db } from '../../db/database';
import type { Handlers } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import type { Uses } from '../../services';
import {
  attestations,
  describeProof,
  digestWhile,
  EVIDENCE_ERRORS,
  files,
  isSealed,
  limitUpload,
  loadProofs,
  withNumber,
  type SealedRow,
} from '../evidence';

const MAX_RECORDS = 20;

const publicRecord = async (db: Db, row: SealedRow): Promise<PublicRecord> => ({
  no: row.no,
  type: row.type,
  holderName: maskName(row.holderName),
  outcome: row.outcome ?? 'failed',
  page: row.page ?? undefined,
  filesKept: row.bytes !== null && row.purgedAt === null,
  proof: describeProof(row, await loadProofs(db, row)),
});

/** Having a file does not entitle anyone to the numbers of others who preserved it. */
const maskNumber = (record: PublicRecord) => ({
  ...record,
  no: `${record.no.slice(0, 8)}-*****-*****-*****`,
});

function withDigest(db: Db, digest: string) {
  const { id, manifestSha256, sha256, sm3 } = attestations;
  return inArray(
    id,
    union(
      db
        .select({ id: files.attestationId })
        .from(files)
        .where(and(isNotNull(files.position), or(eq(files.sha256, digest), eq(files.sm3, digest)))),
      db
        .select({ id })
        .from(attestations)
        .where(or(eq(manifestSha256, digest), eq(sha256, digest), eq(sm3, digest))),
    ),
  );
}

export const lookUpHandlers = ({ db, config, keyring }: Uses<'db' | 'config' | 'keyring'>) =>
  ({
    async lookUpNumber({ query: { no, id }, platformId }) {
      const [row] = await db
        .select()
        .from(attestations)
        .where(
          and(
            withNumber(no),
            eq(attestations.platformId, platformId),
            id ? eq(attestations.id, id) : undefined,
          ),
        );
      if (!row || !isSealed(row)) throw new ApiError(EVIDENCE_ERRORS.notFound);
      return publicRecord(db, row);
    },

    async lookUpDigest({ query, platformId }) {
      const digest = readDigest(query.digest);
      if (!digest) throw invalidAt('digest', VALIDATION_TEXTS.digest);
      const where = and(
        withDigest(db, digest),
        eq(attestations.platformId, platformId),
        isNotNull(attestations.sealedAt),
      );
      const rows = await db
        .select()
        .from(attestations)
        .where(where)
        .orderBy(asc(attestations.sealedAt))
        .limit(MAX_RECORDS);
      const records = await Promise.all(rows.filter(isSealed).map((row) => publicRecord(db, row)));
      return { list: records.map(maskNumber), total: await db.$count(attestations, where) };
    },

    async listCertificateSigners() {
      await keyring.refresh(db);
      const signers = keyring.publicParts('certificate').flatMap((pem) => parseCertificates(pem).slice(0, 1));
      return { fingerprints: signers.map((signer) => describeCertificate(signer).fingerprint) };
    },

    computeDigests: ({ body }) =>
      digestWhile(limitUpload(body, config.maxUploadBytes), (chunks) =>
        pipeline(chunks, new Writable({ write: (_chunk, _encoding, done) => done() })),
      ),
  }) satisfies Partial<Handlers>;
