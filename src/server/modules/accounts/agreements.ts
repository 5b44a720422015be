import { desc, eq } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { Agreement, AgreementKind } from '#generated/types';
import { canonicalJson } from '#proof';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { getPlatform, valuesOf, type PlatformRow } from '../platforms';
import { hashOf } from './secrets';
import { acceptances, agreementTexts } from './tables';

export function currentAgreement(platform: PlatformRow, kind: AgreementKind): Agreement {
  const texts = valuesOf(platform, 'agreements');
  const text = { zh: texts[`${kind}Zh`] ?? '', en: texts[`${kind}En`] ?? '' };
  return { kind, text, version: hashOf(canonicalJson(text)), isCurrent: true };
}

async function currentAgreements(db: Db, platformId: string) {
  const platform = await getPlatform(db, platformId);
  return enums.AgreementKind.map((kind) => currentAgreement(platform, kind));
}

/** The very text is kept, because the operator may edit it later. */
export async function acceptAgreements(tx: Tx, platformId: string, accountId: string) {
  for (const { kind, version, text } of await currentAgreements(tx, platformId)) {
    await tx.insert(agreementTexts).values({ version, text }).onConflictDoNothing();
    await tx.insert(acceptances).values({ accountId, kind, version }).onConflictDoNothing();
  }
}

export async function agreementsOf(db: Db, { platformId, user }: Caller): Promise<Agreement[]> {
  const rows = await db
    .select({
      kind: acceptances.kind,
      version: acceptances.version,
      at: acceptances.acceptedAt,
      text: agreementTexts.text,
    })
    .from(acceptances)
    .innerJoin(agreementTexts, eq(agreementTexts.version, acceptances.version))
    .where(eq(acceptances.accountId, user.id))
    .orderBy(desc(acceptances.acceptedAt));
  const accepted = rows.map(({ at, ...row }) => ({ ...row, acceptedAt: at.toISOString(), isCurrent: false }));
  const sameAs = (one: Agreement) => (other: Agreement) =>
    one.kind === other.kind && one.version === other.version;
  const current = await currentAgreements(db, platformId);
  return [
    ...current.map((one) => ({ ...one, acceptedAt: accepted.find(sameAs(one))?.acceptedAt })),
    ...accepted.filter((one) => !current.some(sameAs(one))),
  ];
}
