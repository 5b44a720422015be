import { eq, sql } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { transact } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { localeOf } from '../../../http/language';
import { fieldsOf } from '../../../http/rows';
import {
  attestations,
  describeProof,
  evidenceFiles,
  loadProofs,
  nameOf,
  recordCustody,
  recordViewing,
  sealedFacts,
  summarise,
  type SealedRow,
} from '../../evidence';
import { describeCopy, recordOfCopy } from '../../reading';
import { DELIVERY_ERRORS } from '../errors';
import { streamPackages } from '../package/archive';
import { addIndexedPackages } from '../package/index-sheet';
import { assemblePackage, type PackageServices } from '../package/package';
import { sealedFiles } from '../sealed-files';
import { findStoredFile, isShownInPlace, sendFile } from '../serve-file';
import { shares, type ShareRow } from '../tables';
import { checkExtractionCode, findOpenShare, sharedRecord, sharedRecords, withToken } from './access';
import { custodyForOthers, nameOfShare } from './custody';
import { findByPass, numberedRecord } from './pass';
import { scopeOf } from './scope';
import { passFor, shareOfPass } from './secrets';

const isWhole = (share: ShareRow, no: string | undefined) => share.attestationIds.length > 1 && !no;

/** What a stranger with a link may do. Every call asks anew whether the share is still open. */
export function visitHandlers(services: PackageServices) {
  const { db, keyring } = services;

  const byToken = (token: string) => findOpenShare(db, withToken(token));
  const byPass = (pass: string) => findByPass(services, pass);
  const withId = (share: ShareRow, id: string) => sharedRecord(db, share, eq(attestations.id, id));
  const numbered = (share: ShareRow, no: string | undefined) => numberedRecord(db, share, no);
  const record = (share: ShareRow, { id }: SealedRow, event: CustodyAction) =>
    transact(db, (tx) => recordCustody(tx, id, event, undefined, nameOfShare(share)));

  async function handOut(share: ShareRow, row: SealedRow) {
    await sealedFiles(services, row);
    await record(share, row, 'downloadedByShare');
    return assemblePackage(services, row, custodyForOthers);
  }

  async function describeShared(share: ShareRow, row: SealedRow) {
    await record(share, row, 'viewedByShare');
    const { no, name, type, method, source, warnings } = summarise(row);
    return {
      ...{ no, name, type, method, source, warnings, ...sealedFacts(row) },
      ...fieldsOf(row, 'device', 'page', 'holderName', 'holderVerified', 'sha256', 'sm3'),
      outcome: row.outcome ?? 'failed',
      files: await evidenceFiles(db, row.id),
      proof: describeProof(row, await loadProofs(db, row)),
    };
  }

  return {
    async viewShare({ body: { token, no, pass = '' } }) {
      const share = await byToken(token);
      if (share.needsCode && shareOfPass(keyring, pass) !== share.id) return {};
      // Going from one of its records to the next is still one visit.
      if (!no)
        await db
          .update(shares)
          .set({ views: sql`${shares.views} + 1` })
          .where(eq(shares.id, share.id));
      const terms = { expiresAt: share.expiresAt.toISOString(), pass: passFor(keyring, share.id) };
      if (scopeOf(share).kind === 'bundle') return { bundle: terms };
      if (!isWhole(share, no))
        return { evidence: { ...(await describeShared(share, await numbered(share, no))), ...terms } };
      const records = (await sharedRecords(db, share)).map((row) => ({
        ...fieldsOf(row, 'no', 'type', 'page', 'thumbnailId'),
        name: nameOf(row),
        outcome: row.outcome ?? 'failed',
        sealedAt: row.sealedAt?.toISOString() ?? '',
      }));
      return { collection: { ...fieldsOf(share, 'title'), records, ...terms } };
    },

    async checkExtractionCode({ path, query }) {
      const share = await byToken(path.id);
      await checkExtractionCode(services, share, query.extractionCode);
      return { pass: passFor(keyring, share.id) };
    },

    async downloadShared({ path, query, request }) {
      const share = await byToken(path.id);
      if (shareOfPass(keyring, query.pass) !== share.id) throw new ApiError(DELIVERY_ERRORS.noShare);
      const mediaType = 'application/zip';
      if (!isWhole(share, query.no)) {
        const row = await numbered(share, query.no);
        return new FileReply({ name: `${row.no}.zip`, mediaType, ...(await handOut(share, row)) });
      }
      const [locale, rows] = [localeOf(request), await sharedRecords(db, share)];
      const content = streamPackages(
        locale,
        (archive) => addIndexedPackages(services, archive, rows, { locale }),
        async (id) => {
          const row = await withId(await byToken(path.id), id);
          return { row, ...(await handOut(share, row)) };
        },
      );
      return new FileReply({ name: 'evidence.zip', mediaType, content });
    },

    async getSharedFile(call) {
      const share = await byPass(call.query.pass);
      const file = await findStoredFile(db, call.path.id);
      const row = await withId(share, file.attestationId);
      const inline = isShownInPlace(file, call);
      function recordUse() {
        if (file.role === null) return undefined;
        return inline
          ? recordViewing(db, row.id, nameOfShare(share))
          : record(share, row, 'downloadedByShare');
      }
      return sendFile(services, file, { request: call.request, inline, record: recordUse });
    },

    async getSharedCopy({ path, query }) {
      const share = await byPass(query.pass);
      const { id } = await withId(share, await recordOfCopy(db, path.id));
      await recordViewing(db, id, nameOfShare(share));
      return describeCopy(db, path.id);
    },
  } satisfies Partial<Handlers>;
}
