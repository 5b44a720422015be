// Active logins, the second factor, QR sign-in and API keys.
import { createHmac } from 'node:crypto';
import { base32 } from '@scure/base';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { credentials, tickets } from '../../src/server/modules/accounts/tables';
import {
  askCode,
  browserOf,
  clientFor,
  foundInDatabase,
  PASSWORD,
  QUICK_CODES,
  registerHolder,
  signInAs,
} from '../support/accounts';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform(QUICK_CODES);
const { visitor, operator, db } = platform;
const EXPIRED = '401 500002';
const WINDOWS = {
  'user-agent':
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
};

test('logins are listed with their browser, and can be ended', async () => {
  const user = await registerHolder(platform);
  const second = clientFor(
    platform,
    await visitor.call('signIn', { loginName: user.phone, password: PASSWORD }, { headers: WINDOWS }),
  );
  const third = await signInAs(platform, user.phone);
  const { list } = await user.call('listLogins');
  expect(list).toMatchObject([
    {},
    { client: 'Chrome 140 · Windows', way: 'password', networkAddress: '127.0.0.1', isCurrent: false },
    { isCurrent: true },
  ]);
  await user.call('endLogin', { id: list[1].id });
  expect([await codeOf(second.send('getAccount')), await codeOf(third.send('getAccount'))]).toEqual([
    EXPIRED,
    OK,
  ]);
  await user.call('endOtherLogins');
  expect((await user.call('listLogins')).list).toMatchObject([{ isCurrent: true }]);
});

test('a cookie login gives a new tab its token', async () => {
  const { token } = await platform.addAccount();
  expect(await visitor.call('getHeaderToken', {}, { headers: { cookie: `bq-x-token=${token}` } })).toEqual({
    token,
  });
});

test("the account is the same at the JSON client's path", async () => {
  const holder = await platform.addAccount();
  expect(await holder.call('getAccountAlias')).toEqual(await holder.call('getAccount'));
});

describe('the second factor', () => {
  /** RFC 6238 by hand, apart from the product's library. */
  function totpAt(secret, step) {
    const counter = Buffer.alloc(8);
    counter.writeBigUInt64BE(BigInt(step));
    const mac = createHmac('sha1', base32.decode(secret)).update(counter).digest();
    return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
  }
  async function enrolled() {
    const user = await registerHolder(platform);
    const { secret } = await user.call('startSecondFactor', { currentPassword: PASSWORD });
    const step = Math.floor(Date.now() / 30_000);
    const earlier = await signInAs(platform, user.phone);
    await user.call('enableSecondFactor', { totp: totpAt(secret, step) });
    const begin = () => visitor.send('signIn', { loginName: user.phone, password: PASSWORD });
    return { ...user, secret, earlier, begin, used: totpAt(secret, step), next: totpAt(secret, step + 1) };
  }

  test('stands between every way in and a login, and takes each code once', async () => {
    const user = await enrolled();
    expect(await codeOf(user.earlier.send('getAccount'))).toBe(EXPIRED);
    expect((await visitor.call('signIn', await askCode(platform, 'sendSignInCode', user.phone))).step).toBe(
      'secondFactor',
    );
    const { body, headers } = await user.begin();
    const { stepTicket } = body.data;
    expect([body.data, headers.getSetCookie()]).toEqual([{ step: 'secondFactor', stepTicket }, []]);

    expect(await faultyFields(visitor.send('completeSecondFactor', { stepTicket, totp: user.used }))).toEqual(
      ['totp'],
    );
    expect((await visitor.call('completeSecondFactor', { stepTicket, totp: user.next })).account.id).toBe(
      user.account.id,
    );
    expect(await codeOf(visitor.send('completeSecondFactor', { stepTicket, totp: user.next }))).toBe(
      '400 400101',
    );
    expect(await foundInDatabase(platform, user.secret)).toEqual([]);
  });

  test("limits guesses, survives a reset by SMS, and goes with the operator's", async () => {
    const user = await enrolled();
    const { stepTicket } = (await user.begin()).body.data;
    const guesses = await atOnce(12, () =>
      codeOf(visitor.send('completeSecondFactor', { stepTicket, totp: user.used })),
    );
    expect(guesses.filter((code) => code === '429 429001')).toHaveLength(2);

    await visitor.call('resetPassword', {
      ...(await askCode(platform, 'sendResetCode', user.phone)),
      newPassword: PASSWORD,
    });
    expect(await codeOf(visitor.send('completeSecondFactor', { stepTicket, totp: user.next }))).toBe(
      '400 400101',
    );
    expect((await user.begin()).body.data.step).toBe('secondFactor');
    expect(
      (await visitor.call('signIn', await operator.call('resetAccountPassword', { loginName: user.phone })))
        .step,
    ).toBe('done');
  });

  test('is turned off with a code', async () => {
    const user = await enrolled();
    expect(await codeOf(user.send('startSecondFactor', { currentPassword: PASSWORD }))).toBe('409 409107');
    await user.call('disableSecondFactor', { totp: user.next });
    expect((await user.begin()).body.data.step).toBe('done');
  });
});

describe('QR sign-in', () => {
  async function show() {
    const started = await visitor.send('startQrSignIn', {}, { headers: WINDOWS });
    const { appId } = started.body.data;
    return { appId, poll: () => visitor.call('pollQrSignIn', { appId }, browserOf(started)) };
  }

  test('signs in only the browser that showed the code, once', async () => {
    const [phone, bystander] = [await platform.addAccount(), await platform.addAccount()];
    const { appId, poll } = await show();
    expect(await poll()).toEqual({ state: 'waiting' });
    expect(await codeOf(phone.send('answerQrSignIn', { appId, approve: true }))).toBe('400 400104');
    expect(await phone.call('scanQrSignIn', { appId })).toMatchObject({ client: 'Chrome 140 · Windows' });
    expect(await poll()).toEqual({ state: 'scanned' });
    expect(await codeOf(bystander.send('answerQrSignIn', { appId, approve: true }))).toBe('400 400104');

    await phone.call('answerQrSignIn', { appId, approve: true });
    expect(await visitor.call('pollQrSignIn', { appId })).toEqual({ state: 'expired' });
    expect(await poll()).toMatchObject({ state: 'approved', login: { account: { id: phone.account.id } } });
    expect(await poll()).toEqual({ state: 'expired' });
  });

  test.each([
    ['refused', false, () => undefined],
    ['expired', true, (phone) => phone.call('signOut')],
    ['expired', true, () => db.update(tickets).set({ expiresAt: new Date() })],
  ])('ends as %s when the phone refuses, signs out or is late', async (state, approve, then) => {
    const phone = await platform.addAccount();
    const { appId, poll } = await show();
    await phone.call('scanQrSignIn', { appId });
    await phone.call('answerQrSignIn', { appId, approve });
    await then(phone);
    expect(await poll()).toEqual({ state });
  });
});

test('an API key is shown once, shows its last use, expires and can be revoked', async () => {
  const user = await platform.addAccount();
  const { id, key } = await user.call('createApiKey', { name: 'CRM', scopes: ['read'], validDays: 1 });
  const listed = async () => (await user.call('listApiKeys')).list[0];
  const use = () => codeOf(platform.withToken(key).send('listAttestations'));
  expect(await listed()).toMatchObject({ id, ending: key.slice(-4), scopes: ['read'] });
  expect((await listed()).lastUsedAt).toBeUndefined();
  expect(await use()).toBe(OK);
  expect((await listed()).lastUsedAt).toBeDefined();
  expect(await foundInDatabase(platform, key)).toEqual([]);

  const expire = (expiresAt) => db.update(credentials).set({ expiresAt }).where(eq(credentials.id, id));
  await expire(new Date());
  expect(await use()).toBe(EXPIRED);
  await expire(null);
  await user.call('revokeApiKey', { id });
  expect([await use(), await listed()]).toEqual([EXPIRED, undefined]);
});
