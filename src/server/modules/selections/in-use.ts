// A case's bundles and orders are seen by its members, so their evidence must stay in the case.
import { and, eq, inArray } from 'drizzle-orm';
import { fill, type Text } from '#rules/text';
import type { Tx } from '../../db/database';
import { bundleEditions, bundles } from '../bundles';
import { holds } from '../evidence';
import { judicialOrders } from '../judicial';

const TEXTS = {
  inBundle: {
    zh: '本案的证据册“{name}”用到了它。请先把它移出证据册。',
    en: 'The case\'s bundle "{name}" uses it. Take it out of the bundle first.',
  },
  inEdition: {
    zh: '本案的证据册 {no} 收入了它。请先删除这一版。',
    en: "The case's bundle has it in the edition {no}. Delete that edition first.",
  },
  inOrder: { zh: '本案的订单 {no} 用到了它。', en: "The case's order {no} uses it." },
} satisfies Record<string, Text>;

/** Why a record cannot leave the case, by its id. */
export async function usesInCase(tx: Tx, caseId: string, ids: string[]): Promise<Map<string, Text>> {
  const made = await tx
    .select({ name: bundles.name, exhibits: bundles.exhibits })
    .from(bundles)
    .where(eq(bundles.caseId, caseId));
  const held = await tx
    .select({ id: holds.attestationId, no: holds.holderNo })
    .from(holds)
    .innerJoin(judicialOrders, eq(judicialOrders.id, holds.holderId))
    .where(and(inArray(holds.attestationId, ids), eq(judicialOrders.caseId, caseId)));
  const built = await tx
    .select({ id: holds.attestationId, no: holds.holderNo })
    .from(holds)
    .innerJoin(bundleEditions, eq(bundleEditions.id, holds.holderId))
    .innerJoin(bundles, eq(bundles.id, bundleEditions.bundleId))
    .where(and(inArray(holds.attestationId, ids), eq(bundles.caseId, caseId)));
  return new Map([
    ...built.map(({ id, no }) => [id, fill(TEXTS.inEdition, { no })] as const),
    ...made.flatMap(({ name, exhibits }) => {
      const reason = fill(TEXTS.inBundle, { name });
      return exhibits.flatMap(({ attestationId }) =>
        attestationId ? [[attestationId, reason] as const] : [],
      );
    }),
    ...held.map(({ id, no }) => [id, fill(TEXTS.inOrder, { no })] as const),
  ]);
}
