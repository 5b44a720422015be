// A share shows either records or one edition of a court bundle. This is what follows from which it is.
import { and, inArray, isNull, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import { ownedBy, viewerOf, type Viewer } from '../../accounts';
import { attestations } from '../../evidence';
import type { ShareRow } from '../tables';

interface Scope {
  kind: 'records' | 'bundle';
  /** The records that a visitor may open. */
  opens: SQL | undefined;
  /** There is nothing to show just now. A deleted record can still be restored. */
  isEmpty(db: Db): Promise<boolean>;
  /** Its maker no longer sees any of it. */
  hasLapsed(db: Db): Promise<boolean>;
  /** Whether a sub-account that sees one of its records sees all that it shows. */
  isSeenBy(db: Db, viewer: Viewer): Promise<boolean>;
}

const never = () => Promise.resolve(false);

/**
 * It opens no record, which would undo the bundle's masks. The bundles module decides whether the edition may still be
 * shown, and lists its links on the bundle's own page.
 */
const BUNDLE: Scope = {
  kind: 'bundle',
  opens: sql`false`,
  isEmpty: never,
  hasLapsed: never,
  isSeenBy: never,
};

export function scopeOf(share: ShareRow): Scope {
  if (share.editionId) return BUNDLE;
  const isListed = inArray(attestations.id, share.attestationIds);
  const hasNone = async (db: Db, where: SQL | undefined) => (await db.$count(attestations, where)) === 0;
  // Someone who has left a case keeps no way in through their own link.
  const isSeenByMaker = and(isListed, ownedBy(attestations, viewerOf(share)));
  const opens = and(isSeenByMaker, isNull(attestations.purgeAt));
  return {
    kind: 'records',
    opens,
    isEmpty: (db) => hasNone(db, opens),
    hasLapsed: (db) => hasNone(db, isSeenByMaker),
    isSeenBy: (db, viewer) =>
      hasNone(
        db,
        and(isListed, isNull(attestations.purgedAt), not(ownedBy(attestations, viewer) ?? sql`false`)),
      ),
  };
}
