// Issuing an edition, and the public record of it.
import { randomBytes } from 'node:crypto';
import { and, arrayContains, eq, exists, gt, inArray, or } from 'drizzle-orm';
import type { PublicBundle } from '#generated/types';
import { BUNDLE_FORMAT, encodeBundleManifest, sha256Hex, toText } from '#proof';
import { findDigest } from '#rules/digest';
import { findBundleNumbers } from '#rules/preservation-number';
import type { Db, Tx } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import { fieldsOf, findRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { checkpoints, logEntries, positionOf, submitEntries } from '../../log';
import { bundleEditions, bundleFiles, bundleRegister, type Built, type RegisterRow } from '../tables';

const NEITHER = {
  zh: '请输入以 ZC 开头的证据册编号，或 64 位的摘要。',
  en: "Give a bundle's number, which begins with ZC, or a digest of 64 digits.",
};

/** What an edition's pages and its manifest both say of it. */
export interface EditionIdentity {
  no: string;
  edition: number;
  platform: string;
  queryUrl?: string;
  issuedAt: Date;
}

/** Writes the manifest, submits its digest to the log, and keeps the files. */
export async function issueEdition(
  tx: Tx,
  owner: Pick<RegisterRow, 'id' | 'bundleId' | 'platformId'>,
  identity: EditionIdentity,
  { contents, kept }: Built,
) {
  const { no, edition, issuedAt } = identity;
  const bytes = encodeBundleManifest({
    ...{ format: BUNDLE_FORMAT, ...identity, ...contents },
    issuedAt: issuedAt.toISOString(),
    salt: randomBytes(32).toString('hex'),
  });
  const sha256 = sha256Hex(bytes);
  // Every bundle has the same viewer, and the other files may be in many.
  const own = contents.files.filter(({ path, role }) => kept[path]?.in === 'edition' && role !== 'viewer');
  await tx.insert(bundleRegister).values({
    ...{ ...owner, no, edition, issuedAt, sha256, exhibits: contents.exhibits.length, pages: contents.pages },
    digests: [sha256, ...own.map((file) => file.sha256)],
    logEntryId: (await submitEntries(tx, [sha256]))(sha256),
  });
  const ids = Object.values(kept).flatMap((one) => (one.in === 'edition' ? one.id : []));
  await tx.update(bundleFiles).set({ expiresAt: null }).where(inArray(bundleFiles.id, ids));
  return toText(bytes);
}

export const findRegistered = (db: Db, id: string) => findRow(db, bundleRegister, eq(bundleRegister.id, id));

export const issuedAtOf = async (db: Db, id: string) => (await findRegistered(db, id)).issuedAt.toISOString();

export async function describeRegistered(db: Db, row: RegisterRow): Promise<PublicBundle> {
  const { log, index } = await positionOf(db, row.logEntryId);
  const isLater = and(eq(bundleRegister.bundleId, row.bundleId), gt(bundleRegister.edition, row.edition));
  return {
    ...fieldsOf(row, 'no', 'edition', 'sha256', 'issuedAt', 'exhibits', 'pages'),
    logOrigin: log.origin,
    logIndex: index,
    isKept: (await db.$count(bundleEditions, eq(bundleEditions.id, row.id))) > 0,
    hasLaterEdition: (await db.$count(bundleRegister, isLater)) > 0,
  };
}

export const lookUpHandlers = ({ db }: Uses<'db'>) =>
  ({
    async lookUpBundle({ query: { q }, platformId }) {
      const [no] = findBundleNumbers(q);
      const digest = no ? undefined : findDigest(q);
      if (!no && !digest) throw invalidAt('q', NEITHER);
      const isIt = or(eq(bundleRegister.no, no ?? ''), arrayContains(bundleRegister.digests, [digest ?? '']));
      const covering = db
        .select({ size: checkpoints.size })
        .from(checkpoints)
        .where(and(eq(checkpoints.logId, logEntries.logId), gt(checkpoints.size, logEntries.index)));
      const rows = await db
        .select({ row: bundleRegister })
        .from(bundleRegister)
        .innerJoin(logEntries, eq(logEntries.id, bundleRegister.logEntryId))
        // It is public once a signed checkpoint holds it.
        .where(and(isIt, eq(bundleRegister.platformId, platformId), exists(covering)));
      return wholeList(await Promise.all(rows.map(({ row }) => describeRegistered(db, row))));
    },
  }) satisfies Partial<Handlers>;
