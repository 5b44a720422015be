import { expect, test } from 'vitest';
import { askCode, newPhone, PASSWORD, QUICK_CODES, registerHolder, signInAs } from '../support/accounts';
import { unpack } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform(QUICK_CODES);
const { visitor, operator } = platform;
const main = await registerHolder(platform);
const EXPIRED = '401 500002';

async function addSub(loginName) {
  const { password } = await main.call('createSubAccount', {
    loginName,
    displayName: `助理 ${loginName}`,
    currentPassword: PASSWORD,
  });
  return { ...(await signInAs(platform, loginName, password)), password };
}
const namesSeenBy = async (client) =>
  (await client.call('listAttestations')).list.map(({ name }) => name).sort();
const manifestOf = async ({ no }) =>
  JSON.parse((await unpack(await main.call('downloadPackage', { attestationNo: no })))['manifest.json']);

test('adding one takes a confirmation, and a taken name does not use the code up', async () => {
  const sub = { loginName: 'operator', displayName: 'x' };
  expect(await faultyFields(main.send('createSubAccount', sub))).toEqual(['currentPassword']);
  const proof = {
    confirmTicket: (await main.call('sendConfirmationCode')).code,
    confirmCode: platform.codeFor(main.phone),
  };
  expect(await faultyFields(main.send('createSubAccount', { ...sub, ...proof }))).toEqual(['loginName']);
  expect(await codeOf(main.send('createSubAccount', { ...sub, ...proof, loginName: 'coded' }))).toBe(OK);
  expect(await faultyFields(main.send('createSubAccount', { ...sub, ...proof, loginName: 'again' }))).toEqual(
    ['confirmCode'],
  );
});

test('each sees its own evidence, the main account all, and the record names who acted', async () => {
  const [first, second] = [await addSub('first'), await addSub('second')];
  const evidence = await first.attest('1', 'first.txt');
  await second.attest('2', 'second.txt');
  await main.attest('3', 'main.txt');
  expect(await Promise.all([first, second, main].map(namesSeenBy))).toEqual([
    ['first.txt'],
    ['second.txt'],
    ['first.txt', 'main.txt', 'second.txt'],
  ]);
  expect(await manifestOf(evidence)).toMatchObject({
    holder: { id: main.account.id, name: '示例律师事务所' },
    actor: { id: first.account.id, name: '助理 first' },
  });
});

test('acting as one gives its view, while evidence and the audit trail name the main account', async () => {
  const sub = await addSub('acted');
  const login = await signInAs(platform, main.phone);
  expect((await sub.call('listSwitchTargets')).total).toBe(1);
  expect(await codeOf(sub.send('switchAccount', { userId: main.account.id }))).toBe('404 404001');
  expect(await login.call('switchAccount', { userId: sub.account.id })).toMatchObject({
    role: 'subAccount',
    signedInAs: '示例律师事务所',
  });

  const evidence = await login.attest('4', 'acted.txt');
  expect([await namesSeenBy(login), await namesSeenBy(sub)]).toEqual([['acted.txt'], ['acted.txt']]);
  expect((await manifestOf(evidence)).actor).toEqual({ id: main.account.id, name: '示例律师事务所' });
  expect((await operator.call('listAuditEvents', { q: evidence.no })).list).toMatchObject([
    {
      action: { en: 'Attested files' },
      actorName: `示例律师事务所 (${main.account.loginName})`,
      actingAs: '助理 acted (acted)',
    },
  ]);
  expect((await login.call('switchAccount', { userId: main.account.id })).signedInAs).toBeUndefined();
});

test('disabling shuts out its logins and keys, keeps its evidence, and can be undone', async () => {
  const sub = await addSub('leaver');
  const { id } = sub.account;
  const evidence = await sub.attest('5');
  const key = platform.withToken((await sub.call('createApiKey', { name: 'k', scopes: ['read'] })).key);
  const signIn = (password) => codeOf(visitor.send('signIn', { loginName: 'leaver', password }));
  await main.call('disableSubAccount', { id });
  expect([await codeOf(sub.send('getAccount')), await codeOf(key.send('getAccount'))]).toEqual([
    EXPIRED,
    EXPIRED,
  ]);
  expect([await signIn(sub.password), await signIn('wrong')]).toEqual(['403 403101', '401 401101']);
  expect(await codeOf(main.send('switchAccount', { userId: id }))).toBe('404 404001');
  expect((await main.call('getAttestation', { id: evidence.id })).actorName).toBe('助理 leaver');
  expect((await main.call('listSubAccounts', { status: 'disabled' })).list).toMatchObject([{ id }]);

  await main.call('enableSubAccount', { id });
  expect([
    await codeOf(sub.send('getAccount')),
    await codeOf(key.send('getAccount')),
    await signIn(sub.password),
  ]).toEqual([EXPIRED, OK, OK]);
});

test('a reset takes away its phone too, so that it cannot get back in by SMS', async () => {
  const sub = await addSub('handed-over');
  const phone = newPhone();
  await sub.call('bindPhone', {
    ...(await askCode(platform, 'sendPhoneCode', phone, sub)),
    currentPassword: sub.password,
  });
  expect(await main.call('findMemberByPhone', { phone })).toMatchObject({
    id: sub.account.id,
    phone: expect.stringContaining('****'),
  });

  const issued = await main.call('resetSubAccountPassword', {
    id: sub.account.id,
    currentPassword: PASSWORD,
  });
  expect(await codeOf(sub.send('getAccount'))).toBe(EXPIRED);
  expect(
    await faultyFields(visitor.send('signIn', await askCode(platform, 'sendSignInCode', phone))),
  ).toEqual(['phone']);
  expect(await codeOf(visitor.send('signIn', issued))).toBe(OK);
});

test('a disabled main account takes its sub-accounts with it', async () => {
  const sub = await addSub('dependent');
  await operator.call('disableAccount', { id: main.account.id });
  expect(await codeOf(sub.send('getAccount'))).toBe(EXPIRED);
  expect(await codeOf(visitor.send('signIn', { loginName: 'dependent', password: sub.password }))).toBe(
    '403 403101',
  );
});
