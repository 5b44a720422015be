import { and, desc, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { HIDDEN_TOKEN } from '#capture/holder';
import type { PageKind, WalledBatch } from '#generated/types';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { wholeList } from '../../http/paging';
import { ownedBy } from '../accounts';
import { batches, captures } from '../captures';
import { attestations } from '../evidence';

const WALLS: PageKind[] = ['signIn', 'challenge', 'paywall', 'appOnly'];
const MAX_BATCHES = 10;
const MAX_ROWS = 200;

/** The extension hides the tokens in an address, so only what lies between those marks can be compared. */
export function isAddressOf(sent: string, row: string): boolean {
  const [first = '', ...rest] = sent.split(HIDDEN_TOKEN);
  const whole = URL.parse(row)?.href ?? row;
  return rest.length === 0
    ? sent === whole
    : whole.startsWith(first) && rest.every((piece) => whole.includes(piece));
}

export async function listWalledRows(db: Db, caller: Caller) {
  const latest = await db
    .select({ id: batches.id, name: batches.name })
    .from(batches)
    .where(ownedBy(batches, caller))
    .orderBy(desc(batches.createdAt))
    .limit(MAX_BATCHES);
  const list: WalledBatch[] = [];
  for (const batch of latest) {
    const { id, source, type, page, sealedAt, purgeAt } = attestations;
    const isWalled = and(
      inArray(page, WALLS),
      isNotNull(sealedAt),
      isNull(purgeAt),
      isNull(captures.nextAttemptId),
    );
    const rows = await db
      .select({ id, url: source, type })
      .from(captures)
      .innerJoin(attestations, eq(id, captures.id))
      .where(and(eq(captures.batchId, batch.id), isWalled, ownedBy(attestations, caller)))
      .orderBy(captures.position)
      .limit(MAX_ROWS);
    if (rows.length > 0) list.push({ ...batch, rows: rows.map((row) => ({ ...row, url: row.url ?? '' })) });
  }
  return wholeList(list);
}
