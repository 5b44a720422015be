import { jwtVerify } from 'jose';
import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { fromNow } from '../../../time';
import { requireSettings } from '../../platforms';
import { createNamedAccount } from '../accounts';
import { ACCOUNT_ERRORS } from '../errors';
import { detectOperatorAccess, type AccessHook } from '../operator-access';
import { hashOf } from '../secrets';
import { tickets } from '../tables';
import { lockBoundAccount, putBinding } from './bindings';
import { commitSignIn } from './complete';
import { outsideIdentity } from './providers';
import { generateLoginName } from './register';

const MAX_AGE_SECONDS = 300;
const CLOCK_TOLERANCE_SECONDS = 30;

async function readTicket(ticket: string, secret: string, platformId: string) {
  const refuse = () => Promise.reject(new ApiError(ACCOUNT_ERRORS.badBridgeTicket));
  const { payload } = await jwtVerify(ticket, Buffer.from(secret), {
    algorithms: ['HS256'],
    audience: platformId,
    requiredClaims: ['exp'],
    maxTokenAge: MAX_AGE_SECONDS,
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch(refuse);
  const { sub, jti, name } = payload;
  const identity =
    typeof sub === 'string' &&
    outsideIdentity('bridge', '', { subject: sub, name: typeof name === 'string' ? name : undefined });
  return identity && typeof jti === 'string' && jti ? { identity, jti } : refuse();
}

/** The host site vouches for its user, so the first ticket makes the account. */
export async function swapBridgeTicket(
  services: Uses<'db' | 'config' | 'keyring'> & AccessHook,
  call: Call<'swapBridgeTicket'>,
) {
  const { platformId } = call;
  const { bridgeSecret } = await requireSettings(services, platformId, 'bridge');
  const { identity, jti } = await readTicket(call.body.ticket, bridgeSecret, platformId);
  return commitSignIn(services, call, async (tx, logins) => {
    const [isFirstUse] = await tx
      .insert(tickets)
      .values({
        ...{ tokenHash: hashOf(`bridge ${platformId} ${jti}`), kind: 'bridge', platformId, data: {} },
        // Past this, the ticket is too old anyway.
        expiresAt: fromNow(2 * MAX_AGE_SECONDS * 1000),
      })
      .onConflictDoNothing()
      .returning();
    if (!isFirstUse) throw new ApiError(ACCOUNT_ERRORS.badBridgeTicket);
    const known = await lockBoundAccount(tx, platformId, identity);
    if (known)
      return logins.openOrChallenge(
        known,
        'bridge',
        await detectOperatorAccess(services, tx, platformId, known, 'bridge'),
      );

    const loginName = generateLoginName();
    const account = await createNamedAccount(tx, {
      platformId,
      role: 'holder',
      loginName,
      displayName: identity.name ?? loginName,
    });
    await putBinding(tx, platformId, account.id, identity);
    return logins.open(account, 'bridge');
  });
}
