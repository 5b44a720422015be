import { and, desc, eq } from 'drizzle-orm';
import type { CertificateContent, Method, PageKind } from '#generated/types';
import { certificateReason } from '#proof';
import { PAGES } from '#rules/pages';
import type { Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { describeProof, loadProofs, manifestOf, nameOf, sealedFacts, type SealedRow } from '../../evidence';
import { getPlatform, publicLink } from '../../platforms';
import { DELIVERY_ERRORS } from '../errors';
import { certificates } from '../tables';
import { pictureOf } from './picture';

type Edition = typeof certificates.$inferSelect;
type CertificateServices = Uses<'db' | 'blobs' | 'keyring' | 'config' | 'logger'>;

/** Raise it when the pages change so much that every record should get a new edition. */
const LAYOUT = 3;

export const withoutPrinting = ({
  layout: _layout,
  hasPicture: _hasPicture,
  ...content
}: Edition['content']) => content;

/** Read from the sealed manifest, apart from the name, the proofs and the link. */
async function contentOf(db: Db, row: SealedRow): Promise<CertificateContent> {
  const { no, platform, holder, actor, onBehalfOf, source, times, warnings, files, digest } = manifestOf(row);
  const { claims, observations } = sealedFacts(row);
  const isUpload = source.method === 'upload' || source.method === 'device';
  return {
    no,
    platformName: platform.name,
    name: nameOf(row),
    type: row.type,
    holderName: holder.name,
    holderVerified: holder.nameVerified,
    actorName: actor.name,
    onBehalfOf,
    method: source.method as Method,
    device: row.device ?? undefined,
    claims,
    observations,
    source: source.url ?? source.fileName,
    finalUrl: source.finalUrl,
    httpStatus: source.httpStatus,
    page: source.page as PageKind | undefined,
    requestedAt: times.requestedAt,
    finishedAt: times.finishedAt,
    outcome: row.outcome ?? 'failed',
    warnings,
    digests: digest
      ? [digest]
      : files.map(({ path, name, bytes, sha256, sm3 }) => ({
          name: isUpload ? name : path,
          bytes,
          sha256,
          sm3,
        })),
    proof: describeProof(row, await loadProofs(db, row)),
    queryUrl: publicLink(await getPlatform(db, row.platformId), PAGES.query, { no }),
  };
}

/** Renders a new edition only if the content or the layout has changed, or a picture has arrived. Earlier ones are kept. */
export async function currentCertificate(services: CertificateServices, row: SealedRow): Promise<Edition> {
  const { db, keyring, config } = services;
  const content = await contentOf(db, row);
  const [latest] = await db
    .select()
    .from(certificates)
    .where(eq(certificates.attestationId, row.id))
    .orderBy(desc(certificates.edition))
    .limit(1);
  const isCurrent =
    latest?.content.layout === LAYOUT &&
    JSON.stringify(withoutPrinting(latest.content)) === JSON.stringify(content);
  if (isCurrent && latest.content.hasPicture) return latest;
  const picture = await pictureOf(services, row);
  if (isCurrent && !picture) return latest;

  // The PDF libraries take a while to load, and most starts never need them.
  const [{ renderCertificate }, { signPdf }] = await Promise.all([
    import('./render'),
    import('../../../pdf/sign'),
  ]);
  const edition = (latest?.edition ?? 0) + 1;
  const issuedAt = new Date();
  const unsigned = await renderCertificate(
    { ...content, edition, issuedAt: issuedAt.toISOString() },
    config.timeZone,
    picture,
  );
  const key = keyring.certificate;
  const pdf = await signPdf(unsigned, key, {
    name: 'Yinzheng',
    reason: certificateReason(content.proof.manifestSha256),
    at: issuedAt,
  });
  const [issued] = await db
    .insert(certificates)
    .values({
      attestationId: row.id,
      edition,
      content: { ...content, layout: LAYOUT, hasPicture: picture !== undefined },
      pdf,
      issuedAt,
      signerChainPem: key.publicPart,
    })
    .onConflictDoNothing()
    .returning();
  // If another request issued this edition first, that one stands.
  return issued ?? certificateEdition(db, row, edition);
}

export async function certificateEdition(db: Db, { id }: { id: string }, edition: number): Promise<Edition> {
  const [found] = await db
    .select()
    .from(certificates)
    .where(and(eq(certificates.attestationId, id), eq(certificates.edition, edition)));
  if (!found) throw new ApiError(DELIVERY_ERRORS.noSuchEdition);
  return found;
}

/** The edition asked for, or else the current one. */
export async function certificateFile(services: CertificateServices, row: SealedRow, edition?: number) {
  const { pdf } = await (edition
    ? certificateEdition(services.db, row, edition)
    : currentCertificate(services, row));
  const content: Uint8Array = pdf;
  return { name: `${row.no}.pdf`, mediaType: 'application/pdf', content };
}
