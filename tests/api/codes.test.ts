// Registration, and everything else that goes by an SMS code.
import { like } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { rateLimits } from '../../src/server/http/tables';
import { codes } from '../../src/server/modules/accounts/tables';
import { askCode, newPhone, otherThan, PASSWORD, registerHolder, signInAs } from '../support/accounts';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform({ YINZHENG_CODES_AN_HOUR_BY_ADDRESS: '25' });
const { visitor, db } = platform;
const lift = (pattern) => db.delete(rateLimits).where(like(rateLimits.key, pattern));
const ask = async (operation, phone, client) => {
  await lift('code gap%');
  return askCode(platform, operation, phone, client);
};
const applicant = { displayName: '张三', newPassword: PASSWORD, agreed: true };
const fault = async (reply) =>
  (await reply).body.fieldErrors.map(({ field, message }) => `${field}: ${message}`).join();
const DEAD = /^smsCode: This code has expired/;

beforeEach(async () => void (await lift('%')));

test('registers with a phone and a code however they are typed, and accepts the agreements', async () => {
  const { code: codeTicket } = await visitor.call('sendRegistrationCode', { phone: '+86 137-0000-0001' });
  const wide = [...platform.codeFor('13700000001')]
    .map((digit) => String.fromCharCode(0xff10 + Number(digit)))
    .join(' ');
  const form = new URLSearchParams({
    ...applicant,
    phone: '１３７００００ ０００１',
    smsCode: wide,
    codeTicket,
  });
  const { loginName } = await visitor.call(
    'register',
    {},
    { body: form, headers: { 'content-type': 'application/x-www-form-urlencoded' } },
  );

  expect(loginName).not.toContain('13700000001');
  expect((await signInAs(platform, loginName)).account.role).toBe('holder');
  const user = await signInAs(platform, '137 0000 0001');
  expect(await user.call('getProfile')).toMatchObject({ phone: '137****0001', hasPassword: true });
  expect((await user.call('listAgreements')).list.map(({ acceptedAt }) => Boolean(acceptedAt))).toEqual(
    Array(6).fill(true),
  );
});

test('names each wrong field, and keeps the code for the next try', async () => {
  const typed = { ...applicant, ...(await ask('sendRegistrationCode', newPhone())) };
  expect(
    await faultyFields(
      visitor.send('register', { ...typed, phone: '12345', smsCode: '12', newPassword: '12345678' }),
    ),
  ).toEqual(['phone', 'smsCode', 'newPassword']);
  expect(await faultyFields(visitor.send('register', { ...typed, agreed: false }))).toEqual(['agreed']);
  expect(await faultyFields(visitor.send('register', { ...typed, invitation: 'nonsense' }))).toEqual([
    'invitation',
  ]);
  expect(await codeOf(visitor.send('register', typed))).toBe(OK);
});

test('a code works once, even at once, and is in no reply, log or row', async () => {
  const { phone } = await registerHolder(platform);
  await lift('%');
  const reply = await visitor.send('sendSignInCode', { phone });
  const typed = { phone, codeTicket: reply.body.data.code, smsCode: platform.codeFor(phone) };
  const kept = JSON.stringify([reply.body, platform.logLines, await db.select().from(codes)]);
  expect(kept).not.toMatch(new RegExp(`\\b${typed.smsCode}\\b`));
  const results = await atOnce(4, () => codeOf(visitor.send('signIn', typed)));
  expect(results.sort()).toEqual([OK, ...Array(3).fill('400 400001')]);
});

test('a code is bound to its purpose, phone, ticket, platform and time', async () => {
  await platform.addPlatform({ id: 'other' });
  const [{ phone }, other] = [await registerHolder(platform), await registerHolder(platform)];
  expect(await fault(visitor.send('signIn', await ask('sendResetCode', phone)))).toMatch(DEAD);
  const typed = await ask('sendSignInCode', phone);
  for (const change of [{ phone: other.phone }, { codeTicket: 'another' }, { notaryId: 'other' }]) {
    expect(await fault(visitor.send('signIn', { ...typed, ...change }))).toMatch(DEAD);
  }
  expect(await codeOf(visitor.send('checkCode', { ...typed, purpose: 'signIn' }))).toBe(OK);
  await db.update(codes).set({ expiresAt: new Date() });
  expect(await fault(visitor.send('signIn', typed))).toMatch(DEAD);
});

test('allows five attempts, checks among them, even at once', async () => {
  const typed = { ...(await ask('sendResetCode', newPhone())), purpose: 'reset' };
  const faults = await atOnce(8, () =>
    fault(visitor.send('checkCode', { ...typed, smsCode: otherThan(typed.smsCode) })),
  );
  expect(faults.filter((text) => text === 'smsCode: This code is wrong.')).toHaveLength(5);
  expect(await fault(visitor.send('checkCode', typed))).toMatch(DEAD);
});

test('sends one a minute and ten a day to a phone, and a limited number for one address', async () => {
  const phone = newPhone();
  const send = (to = phone) => visitor.send('sendResetCode', { phone: to });
  expect((await send()).body.data.resendSeconds).toBe(60);
  expect(await codeOf(visitor.send('sendSignInCode', { phone: `+86${phone}` }))).toBe('429 429001');
  for (let sent = 1; sent < 10; sent++) await ask('sendResetCode', phone);
  await lift('code gap%');
  expect(Number((await send()).headers.get('retry-after'))).toBeGreaterThan(80_000);
  const others = await atOnce(17, () => codeOf(send(newPhone())));
  expect(others.filter((code) => code === OK)).toHaveLength(15);
});

test('says whether a phone has an account only to someone who has its code', async () => {
  const [holder, stranger] = [await registerHolder(platform), await registerHolder(platform)];
  async function seenFor(phone) {
    const seen = [];
    for (const [send, use, client, more] of [
      ['sendSignInCode', 'signIn', visitor],
      ['sendResetCode', 'resetPassword', visitor, { newPassword: PASSWORD }],
      ['sendRegistrationCode', 'register', visitor, applicant],
      ['sendPhoneCode', 'bindPhone', stranger, { currentPassword: PASSWORD }],
    ]) {
      const typed = await ask(send, phone, client);
      seen.push((await client.send(use, { ...typed, ...more, smsCode: otherThan(typed.smsCode) })).body);
    }
    seen.push((await visitor.send('signIn', { loginName: phone, password: 'wrong' })).body);
    seen.push((await stranger.send('findMemberByPhone', { phone })).body);
    seen.push(
      (
        await stranger.send('createSubAccount', {
          loginName: phone,
          displayName: 'x',
          currentPassword: PASSWORD,
        })
      ).body,
    );
    return seen;
  }
  expect(await seenFor(holder.phone)).toEqual(await seenFor(newPhone()));

  expect(
    await fault(
      visitor.send('register', { ...applicant, ...(await ask('sendRegistrationCode', holder.phone)) }),
    ),
  ).toMatch(/^phone: This phone has an account/);
  expect(await fault(visitor.send('signIn', await ask('sendSignInCode', newPhone())))).toMatch(
    /^phone: No account/,
  );
});

test('a reset ends the logins and keys, and a change only the other logins', async () => {
  const user = await registerHolder(platform);
  const second = await signInAs(platform, user.phone);
  const key = platform.withToken((await user.call('createApiKey', { name: 'k', scopes: ['read'] })).key);
  const alive = () =>
    Promise.all([user, second, key].map(async (client) => (await client.send('getAccount')).status === 200));

  expect(
    await faultyFields(
      user.send('changePassword', { currentPassword: 'wrong', newPassword: 'second-password' }),
    ),
  ).toEqual(['currentPassword']);
  await user.call('changePassword', { currentPassword: PASSWORD, newPassword: 'second-password' });
  expect(await alive()).toEqual([true, false, true]);

  await visitor.call('resetPassword', {
    ...(await ask('sendResetCode', user.phone)),
    newPassword: 'third-password',
  });
  expect(await alive()).toEqual([false, false, false]);
  expect((await signInAs(platform, user.phone, 'third-password')).account.id).toBe(user.account.id);
});

test('changing the phone takes both its code and a confirmation, and frees the old one', async () => {
  const user = await registerHolder(platform);
  const typed = await ask('sendPhoneCode', newPhone(), user);
  expect(await faultyFields(user.send('bindPhone', typed))).toEqual(['currentPassword']);
  await lift('code gap%');
  const { code: confirmTicket } = await user.call('sendConfirmationCode');
  await user.call('bindPhone', { ...typed, confirmTicket, confirmCode: platform.codeFor(user.phone) });
  expect((await visitor.call('signIn', await ask('sendSignInCode', typed.phone))).account.id).toBe(
    user.account.id,
  );
  expect(
    await codeOf(
      visitor.send('register', { ...applicant, ...(await ask('sendRegistrationCode', user.phone)) }),
    ),
  ).toBe(OK);
});

test('an invitation lists the friend, masked, for the inviter alone', async () => {
  const inviter = await registerHolder(platform);
  const { code, link } = await inviter.call('getInvitation');
  expect(link).toEqual({ url: `${platform.url}/registry?invitation=${code}`, isLocal: true });
  const friend = await registerHolder(platform, {
    invitation: ` ${code.toLowerCase()} `,
    displayName: '李四',
  });
  expect((await inviter.call('listInvited')).list).toMatchObject([{ displayName: '李***', verified: false }]);
  expect((await friend.call('listInvited')).total).toBe(0);
});

test('the operator can close registration and ways in, and only open ones are offered', async () => {
  expect(await visitor.call('getSignInWays')).toEqual({
    ways: ['password', 'sms', 'qr'],
    registrationOpen: true,
    smsChannel: 'console',
  });
  const typed = await ask('sendRegistrationCode', newPhone());
  await platform.configure({ registrationOpen: false, smsSignIn: false, qrSignIn: false });
  expect(await visitor.call('getSignInWays')).toMatchObject({ ways: ['password'], registrationOpen: false });
  expect(await codeOf(visitor.send('register', { ...applicant, ...typed }))).toBe('403 403103');
  expect(await codeOf(visitor.send('sendSignInCode', { phone: newPhone() }))).toBe('409 409401');
  expect(await codeOf(visitor.send('startQrSignIn'))).toBe('409 409401');
});
