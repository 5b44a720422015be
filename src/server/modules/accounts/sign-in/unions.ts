// WeChat gives a user one openid at the website application and another at the official account. The unionid joins them.
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Tx } from '../../../db/database';
import { bindings } from '../tables';
import { bindingUnions } from './tables';
import type { OutsideIdentity } from './tickets';

export const ofIssuer = (
  table: typeof bindings | typeof bindingUnions,
  platformId: string,
  { provider, issuer }: OutsideIdentity,
) => and(eq(table.platformId, platformId), eq(table.provider, provider), eq(table.issuer, issuer));

/** The subject under which this user was bound, by either application. */
export async function subjectOfUnion(tx: Tx, platformId: string, identity: OutsideIdentity) {
  if (!identity.unionId) return undefined;
  const [union] = await tx
    .select()
    .from(bindingUnions)
    .where(and(ofIssuer(bindingUnions, platformId, identity), eq(bindingUnions.unionId, identity.unionId)));
  return union?.subject;
}

/** For an identity that is bound. False, and it is not kept, if another binding has this unionid. */
export async function keepUnion(tx: Tx, platformId: string, identity: OutsideIdentity) {
  const { provider, issuer, subject, unionId } = identity;
  if (!unionId) return true;
  await tx
    .delete(bindingUnions)
    .where(and(ofIssuer(bindingUnions, platformId, identity), eq(bindingUnions.subject, subject)));
  const kept = await tx
    .insert(bindingUnions)
    .values({ platformId, provider, issuer, subject, unionId })
    .onConflictDoNothing()
    .returning();
  return kept.length > 0;
}

/**
 * A binding that was made without a unionid gets it at its next sign-in by QR code. Until then only its nickname
 * hints at whose it is, and a hint never signs anyone in.
 */
export async function bindingsWithoutUnion(tx: Tx, platformId: string, identity: OutsideIdentity) {
  const itsUnion = and(
    ofIssuer(bindingUnions, platformId, identity),
    eq(bindingUnions.subject, bindings.subject),
  );
  const found = await tx
    .selectDistinct({
      isNamesake: sql<boolean>`${bindings.name} is not distinct from ${identity.name ?? null}`,
    })
    .from(bindings)
    .leftJoin(bindingUnions, itsUnion)
    .where(and(ofIssuer(bindings, platformId, identity), isNull(bindingUnions.unionId)));
  return { hasAny: found.length > 0, hasNamesake: found.some(({ isNamesake }) => isNamesake) };
}
