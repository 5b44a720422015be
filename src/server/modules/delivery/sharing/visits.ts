import { eq, sql } from 'drizzle-orm';
import type { CustodyAction } from '#generated/types';
import { transact } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { fieldsOf } from '../../../http/rows';
import {
  describeProof,
  EVIDENCE_ERRORS,
  evidenceFiles,
  loadProofs,
  recordCustody,
  recordViewing,
  sealedFacts,
  summarise,
} from '../../evidence';
import { DELIVERY_ERRORS } from '../errors';
import { assemblePackage, type PackageServices } from '../package/package';
import { findStoredFile, isShownInPlace, sendFile } from '../serve-file';
import { shares, type ShareRow } from '../tables';
import { checkExtractionCode, findOpenShare, withToken } from './access';
import { custodyForOthers, nameOfShare } from './custody';
import { passFor, shareOfPass } from './secrets';

/** What a stranger with a link may do. Every call asks anew whether the share is still open. */
export function visitHandlers(services: PackageServices) {
  const { db, keyring } = services;

  const byToken = (token: string) => findOpenShare(db, withToken(token));
  const record = (share: ShareRow, event: CustodyAction) =>
    transact(db, (tx) => recordCustody(tx, share.attestationId, event, undefined, nameOfShare(share)));

  return {
    async viewShare({ body: { token, pass = '' } }) {
      const { share, row } = await byToken(token);
      if (share.needsCode && shareOfPass(keyring, pass) !== share.id) return {};
      await record(share, 'viewedByShare');
      await db
        .update(shares)
        .set({ views: sql`${shares.views} + 1` })
        .where(eq(shares.id, share.id));
      const { no, name, type, method, source, warnings } = summarise(row);
      return {
        evidence: {
          ...{ no, name, type, method, source, warnings, ...sealedFacts(row) },
          ...fieldsOf(row, 'device', 'page', 'holderName', 'holderVerified', 'sha256', 'sm3'),
          outcome: row.outcome ?? 'failed',
          files: await evidenceFiles(db, row.id),
          proof: describeProof(row, await loadProofs(db, row)),
          expiresAt: share.expiresAt.toISOString(),
          pass: passFor(keyring, share.id),
        },
      };
    },

    async checkExtractionCode({ path, query }) {
      const { share } = await byToken(path.id);
      await checkExtractionCode(services, share, query.extractionCode);
      return { pass: passFor(keyring, share.id) };
    },

    async downloadShared({ path, query }) {
      const { share, row } = await byToken(path.id);
      if (shareOfPass(keyring, query.pass) !== share.id) throw new ApiError(DELIVERY_ERRORS.noShare);
      await record(share, 'downloadedByShare');
      return new FileReply({
        name: `${row.no}.zip`,
        mediaType: 'application/zip',
        ...(await assemblePackage(services, row, custodyForOthers)),
      });
    },

    async getSharedFile(call) {
      const shareId = shareOfPass(keyring, call.query.pass);
      const { share, row } = await findOpenShare(db, shareId ? eq(shares.id, shareId) : undefined);
      const file = await findStoredFile(db, call.path.id);
      if (file.attestationId !== row.id) throw new ApiError(EVIDENCE_ERRORS.notFound);
      return sendFile(services, file, call, () =>
        isShownInPlace(file, call)
          ? recordViewing(db, row.id, nameOfShare(share))
          : record(share, 'downloadedByShare'),
      );
    },
  } satisfies Partial<Handlers>;
}
