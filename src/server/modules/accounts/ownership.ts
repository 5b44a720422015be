import { and, eq } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Caller } from '../../http/call';

export interface Owner {
  platformId: string;
  accountId: string;
  actorId: string;
}

/** The owner columns of a row that this caller makes. */
export const ownerOf = ({ platformId, holder, actor }: Caller): Owner => ({
  platformId,
  accountId: holder.id,
  actorId: actor.id,
});

/** The one definition of who sees a row. A main account sees its sub-accounts' rows; each of them only its own. */
export const ownedBy = (table: Record<keyof Owner, AnyPgColumn>, { platformId, holder, actor }: Caller) =>
  and(
    eq(table.platformId, platformId),
    eq(table.accountId, holder.id),
    actor.id === holder.id ? undefined : eq(table.actorId, actor.id),
  );
