import { and, eq, gt } from 'drizzle-orm';
import type {
  BindingProvider,
  OperatorAccess,
  QrRequester,
  QrState,
  SignInWay,
  ThirdParty,
} from '#generated/types';
import type { Db } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { OutsideUser, SignInAttempt } from '../../../providers';
import { fromNow, MINUTE } from '../../../time';
import { ACCOUNT_ERRORS } from '../errors';
import { hashOf, randomToken } from '../secrets';
import { tickets } from '../tables';

/** A user as a provider knows them. */
export interface OutsideIdentity extends OutsideUser {
  provider: BindingProvider;
  issuer: string;
  unionId?: string;
  /** It came from WeChat's official account, and not from the website application. */
  isInWechat?: boolean;
}

interface TicketData {
  provider: {
    provider: ThirdParty;
    isInWechat?: boolean;
    browserHash: string;
    attempt: Omit<SignInAttempt, 'state'>;
  };
  secondFactor: { way: SignInWay; operatorAccess?: OperatorAccess };
  registration: OutsideIdentity;
  qr: { state: QrState; browserHash: string; requester: QrRequester; credentialId?: string };
}

type Kind = keyof TicketData;

const LIFETIME_MS: Record<Kind, number> = {
  provider: 10 * MINUTE,
  secondFactor: 5 * MINUTE,
  registration: 15 * MINUTE,
  qr: 3 * MINUTE,
};

export async function issueTicket<K extends Kind>(
  db: Db,
  kind: K,
  platformId: string,
  data: TicketData[K],
  { accountId, token = randomToken() }: { accountId?: string; token?: string } = {},
) {
  const expiresAt = fromNow(LIFETIME_MS[kind]);
  await db.insert(tickets).values({ tokenHash: hashOf(token), kind, platformId, accountId, data, expiresAt });
  return { token, expiresAt };
}

/** One ticket. Inside a transaction, reading it locks it. */
export function ticketOf<K extends Kind>(db: Db, kind: K, platformId: string, token: string) {
  const where = and(
    eq(tickets.tokenHash, hashOf(token)),
    eq(tickets.kind, kind),
    eq(tickets.platformId, platformId),
    gt(tickets.expiresAt, new Date()),
  );
  const typed = ([row]: (typeof tickets.$inferSelect)[]) =>
    row && { accountId: row.accountId, data: row.data as TicketData[K] };
  return {
    read: async () => typed(await db.select().from(tickets).where(where).for('update')),
    write: (data: TicketData[K]) => db.update(tickets).set({ data }).where(where),
    /** Uses it up. */
    async take() {
      const taken = typed(await db.delete(tickets).where(where).returning());
      if (!taken) throw new ApiError(ACCOUNT_ERRORS.badTicket);
      return taken;
    },
  };
}
