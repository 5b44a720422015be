import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ENTRY } from '#proof';
import { operatorAccesses } from '../../src/server/modules/accounts/tables';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { openings } from '../../src/server/modules/evidence/tables';
import { askCode, clientFor, ID_NUMBER, newPhone, PASSWORD, pictureOf, signInAs } from '../support/accounts';
import { addOffice } from '../support/judicial';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform();
const { visitor, operator, db } = platform;

describe('accounts and roles', () => {
  test('a new role ends the logins, and takes effect at the next', async () => {
    const issued = await operator.call('createAccount', {
      loginName: 'clerk',
      displayName: '职员',
      role: 'notary',
    });
    const clerk = clientFor(platform, await visitor.call('signIn', issued));
    await operator.call('updateAccount', { id: clerk.account.id, role: 'operator' });
    expect(await codeOf(clerk.send('getAccount'))).toBe('401 500002');
    const promoted = clientFor(platform, await visitor.call('signIn', issued));
    expect((await promoted.call('listAccounts', { role: 'operator', q: 'CLER' })).list).toMatchObject([
      { displayName: '职员' },
    ]);
    expect(await codeOf(promoted.send('createAccountKey', { loginName: 'operator' }))).toBe('403 403106');
  });

  test("handing out an operator's powers takes a confirmation, and nothing less does", async () => {
    const staff = await platform.addAccount({ role: 'operator', passwordHash: await hashPassword(PASSWORD) });
    const { id, loginName } = (await platform.addAccount()).account;
    await staff.call('createAccount', { loginName: 'plain', displayName: 'x', role: 'notary' });
    await staff.call('updateAccount', { id, role: 'notary' });
    await staff.call('resetAccountPassword', { loginName });
    for (const [operation, input] of [
      ['createAccount', { loginName: 'deputy', displayName: 'x', role: 'operator' }],
      ['updateAccount', { id, role: 'operator' }],
      ['resetAccountPassword', { loginName }],
    ]) {
      for (const currentPassword of [undefined, 'wrong'])
        expect(await faultyFields(staff.send(operation, { ...input, currentPassword }))).toEqual([
          'currentPassword',
        ]);
      expect(await codeOf(staff.send(operation, { ...input, currentPassword: PASSWORD }))).toBe(OK);
    }
    expect(await codeOf(staff.send('updateAccount', { id, role: 'operator', displayName: 'y' }))).toBe(OK);
  });

  test('only the command line resets its own account', async () => {
    const staff = await platform.addAccount({ role: 'operator', passwordHash: await hashPassword(PASSWORD) });
    const own = { loginName: staff.account.loginName, currentPassword: PASSWORD };
    expect(await codeOf(staff.send('resetAccountPassword', own))).toBe('409 409112');
    const issued = await operator.call('resetAccountPassword', { loginName: 'operator' });
    expect(await codeOf(visitor.send('signIn', issued))).toBe(OK);
  });

  test.each([' ', '\u200b', '\u3164', '\u2800\ufe0f \u00ad'])(
    '%j is no name and no reason',
    async (blank) => {
      const { no } = await operator.attest('content');
      for (const [operation, input, field] of [
        ['createAccount', { loginName: 'unseen' }, 'displayName'],
        ['createAccount', { displayName: 'x' }, 'loginName'],
        ['openEvidence', { no }, 'reason'],
        ['startFaceCheck', { idcard: ID_NUMBER }, 'legalName'],
      ]) {
        const { body } = await operator.send(operation, { ...input, [field]: blank });
        expect(body.fieldErrors).toEqual([{ field, message: 'This is required.' }]);
      }
      const { body } = await operator.send('setDictionaryEntry', { key: 'platformServerName', value: blank });
      expect(body.fieldErrors).toMatchObject([{ message: 'This is required.' }]);
      const twin = { loginName: `opera${blank}tor`, displayName: 'x' };
      expect(await faultyFields(operator.send('createAccount', twin))).toEqual(['loginName']);
    },
  );

  test('the installation keeps an operator, and a firm its shape', async () => {
    const second = await platform.addAccount({ role: 'operator' });
    for (const { id } of [second.account, await operator.call('getAccount')]) {
      expect(await codeOf(second.send('disableAccount', { id }))).toBe('409 409108');
      expect(await codeOf(second.send('updateAccount', { id, role: 'holder' }))).toBe('409 409108');
    }
    const main = await platform.addAccount();
    const sub = await platform.addAccount({ role: 'subAccount', parentId: main.account.id });
    for (const { account } of [main, sub])
      expect(await codeOf(operator.send('updateAccount', { id: account.id, role: 'notary' }))).toBe(
        '409 409109',
      );
  });
});

describe('when the operator can get into an account', () => {
  const markOf = async (client) => (await client.call('getAccount')).operatorAccess?.way;
  const toldTo = async (client) =>
    (await client.call('listMessages', { kind: 'custody' })).list.map(({ text }) => text.en);
  const signIn = async (issued) => clientFor(platform, await visitor.call('signIn', issued));
  const reset = ({ account: { loginName } }) => operator.call('resetAccountPassword', { loginName });

  test('a reset is told, and what that login does is marked in the record and in its package', async () => {
    const holder = await platform.addAccount();
    const { id, no } = await holder.attest('before the reset');
    const intruder = await signIn(await reset(holder));
    expect(await toldTo(intruder)).toEqual([
      expect.stringContaining("The operator reset this account's password"),
    ]);
    await intruder.call('markMessagesRead', {});
    await intruder.call('deleteMessages');
    expect((await intruder.call('getProfile')).operatorAccesses).toMatchObject([{ way: 'reset' }]);

    await intruder.call('getAttestation', { id });
    const bytes = await intruder.call('downloadPackage', { attestationNo: no });
    const { custody } = await intruder.call('getAttestation', { id });
    expect(custody.filter((one) => one.operatorAccess).map(({ event }) => event)).toEqual([
      'viewed',
      'downloaded',
    ]);
    const lines = String((await unpack(bytes))[ENTRY.custody])
      .trim()
      .split('\n');
    expect(JSON.parse(lines.at(-1)).actor.operatorAccess.way).toBe('reset');
    const { verdict, checks } = await verify(bytes, await trustOf(platform));
    expect([verdict, checks.find(({ name }) => name === 'custody').findings.at(-1).code]).toEqual([
      'verified',
      'custodyMarked',
    ]);
  });

  test('a new password, a key or a sub-account does not shed the mark, and a later login is free of it', async () => {
    const holder = await platform.addAccount();
    const { id, loginName } = holder.account;
    const assistant = await platform.addAccount({ role: 'subAccount', parentId: id });
    const issued = await reset(holder);
    const intruder = await signIn(issued);
    const proof = { currentPassword: issued.password };
    const { key } = await intruder.call('createApiKey', { name: 'key', scopes: ['read'] });
    const ways = [
      platform.withToken(key),
      await signIn(await intruder.call('resetSubAccountPassword', { id: assistant.account.id, ...proof })),
      await signIn(
        await intruder.call('createSubAccount', { loginName: 'added', displayName: '助理', ...proof }),
      ),
    ];
    await intruder.call('changePassword', { newPassword: PASSWORD, ...proof });
    ways.push(intruder, await signInAs(platform, loginName));
    expect(await Promise.all(ways.map(markOf))).toEqual(Array(5).fill('reset'));

    const [{ endsAt }] = await db.select().from(operatorAccesses).where(eq(operatorAccesses.accountId, id));
    expect(Math.round((endsAt - Date.now()) / 86_400_000)).toBe(7);
    await db
      .update(operatorAccesses)
      .set({ endsAt: new Date(0) })
      .where(eq(operatorAccesses.accountId, id));
    expect([await markOf(await signInAs(platform, loginName)), await markOf(ways[0])]).toEqual([
      undefined,
      'reset',
    ]);
  });

  test('a first password is marked until it is changed', async () => {
    const issued = await operator.call('createAccount', { loginName: 'newcomer', displayName: '新用户' });
    const newcomer = await signIn(issued);
    expect(await markOf(newcomer)).toBe('firstPassword');
    await newcomer.call('changePassword', { currentPassword: issued.password, newPassword: PASSWORD });
    expect([await markOf(newcomer), await markOf(await signInAs(platform, 'newcomer'))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('a key from the command line and a code on the console are marked, and the main account is told too', async () => {
    const main = await platform.addAccount();
    const values = {
      role: 'subAccount',
      parentId: main.account.id,
      phone: newPhone(),
      passwordHash: await hashPassword(PASSWORD),
    };
    const assistant = await platform.addAccount(values);
    const { loginName, phone } = assistant.account;
    const { key } = await operator.call('createAccountKey', { loginName });
    const ways = [
      platform.withToken(key),
      await signIn(await askCode(platform, 'sendSignInCode', phone)),
      await signInAs(platform, loginName),
    ];
    expect(await Promise.all(ways.map(markOf))).toEqual(['key', 'code', undefined]);
    for (const client of [main, assistant])
      expect(await toldTo(client)).toEqual([
        expect.stringContaining('console'),
        expect.stringContaining('issued an API key'),
      ]);
  });
});

test("staff reach someone's evidence only by leaving a custody event, read it for an hour, and change nothing", async () => {
  const holder = await platform.addAccount();
  const [staff, colleague] = await atOnce(2, () =>
    platform.addAccount({ role: 'operator', displayName: '值班员' }),
  );
  const { id, no, files } = await holder.attest('content');
  const reads = (client) =>
    Promise.all(
      [
        client.send('getAttestation', { id }),
        client.send('getFile', { id: files[0].id }),
        client.send('downloadPackage', { attestationNo: no }),
      ].map(async (reply) => (await reply).status),
    );
  expect(await reads(staff)).toEqual([404, 404, 404]);

  await staff.call('openEvidence', { no: no.toLowerCase(), reason: '处理投诉' });
  expect([await reads(staff), await reads(colleague)]).toEqual([
    [200, 200, 200],
    [404, 404, 404],
  ]);
  expect((await staff.call('getAttestation', { id })).readOnly).toBe(true);
  expect([
    await codeOf(staff.send('deleteAttestation', { id })),
    await codeOf(staff.send('setLabels', { id, labels: [] })),
  ]).toEqual(['404 404301', '404 404301']);
  const byStaff = (await holder.call('getAttestation', { id })).custody.filter(
    ({ actorName }) => actorName === '值班员',
  );
  expect(byStaff[0]).toMatchObject({ event: 'opened', detail: '处理投诉' });
  expect(byStaff.map(({ event }) => event).sort()).toEqual(['downloaded', 'opened', 'viewed']);
  expect((await holder.call('listMessages')).list).toMatchObject([
    { kind: 'custody', path: `/attestation/${id}` },
  ]);
  expect(
    (await verify(await holder.call('downloadPackage', { attestationNo: no }), await trustOf(platform)))
      .verdict,
  ).toBe('verified');

  await db.update(openings).set({ expiresAt: new Date() });
  expect(await reads(staff)).toEqual([404, 404, 404]);
});

describe('the dictionary', () => {
  test('takes effect at once, in the pages and in later evidence, and an empty value restores the default', async () => {
    await platform.configure({ platformServerName: '东区存证', telephone: ' 010-1 ', notice: '维护中' });
    expect(await visitor.call('getPlatformName')).toEqual({ notaryId: 'default', notaryName: '东区存证' });
    expect(await visitor.call('getDictionary')).toMatchObject({
      notary: { info: { telephone: '010-1' } },
      frontPlatformInfo: { basicInfo: { notice: '维护中' } },
    });
    expect(
      (await operator.call('getCertificate', { id: (await operator.attest('content')).id })).platformName,
    ).toBe('东区存证');
    await operator.call('setDictionaryEntry', { key: 'smtpPort', value: '587' });
    expect((await operator.call('setDictionaryEntry', { key: 'smtpPort', value: '' })).value).toBe('465');
    expect((await operator.call('listAuditEvents', { q: 'smtpPort' })).total).toBe(2);
  });

  test('names a judicial service only while an office takes it', async () => {
    const open = async () => (await visitor.call('getDictionary')).service.openServices;
    expect(await open()).toEqual([]);
    await addOffice(platform);
    for (const displayName of ['公证员甲', '公证员乙'])
      await platform.addAccount({ role: 'notary', displayName });
    expect((await open()).sort()).toEqual(['notarization', 'purchase', 'seal']);
    await platform.configure({ NotarizationService: 'false' });
    expect(await open()).toEqual(['seal']);
    await platform.configure({ NotarizationService: '' });
  });

  test('gives the prices of evidence apart from those of further services', async () => {
    await operator.call('setPrice', { service: 'recorder', price: 250 });
    await operator.call('setPrice', { service: 'seal', price: 9000 });
    const { price, valueAdded } = (await visitor.call('getDictionary')).frontPlatformInfo;
    expect([price, valueAdded].map((list) => list.filter((one) => one.price > 0))).toEqual([
      [{ service: 'recorder', price: 250 }],
      [{ service: 'seal', price: 9000 }],
    ]);
  });

  test("names the app that a phone installs, and keeps it to the platform's own pages", async () => {
    await platform.configure({ platformServerName: '西区存证' });
    const manifest = JSON.parse(await visitor.call('getWebAppManifest'));
    expect(manifest).toMatchObject({
      name: '西区存证',
      start_url: '/sceneForensics/photograph?notaryId=default',
    });
    for (const { src } of manifest.icons)
      expect((await fetch(platform.url + src)).headers.get('content-type')).toBe('image/png');
  });

  test('names each wrong value, and then writes none', async () => {
    const wrong = {
      platformServerName: '',
      registrationOpen: 'yes',
      oidcIssuer: 'http://login.example.com',
      alipayPrivateKey: 'abc',
      alipayPublicKey: 'abc',
      smtpPort: '70000',
      bridgeSecret: 'short',
      logo: 'x',
      address: 'a\nb',
    };
    const entries = Object.entries({ workTime: '9-5', ...wrong }).map(([key, value]) => ({ key, value }));
    expect(await faultyFields(operator.send('setDictionaryEntries', { entries }))).toEqual(
      Object.keys(wrong),
    );
    expect((await operator.call('getDictionaryEntry', { key: 'workTime' })).isSet).toBe(false);
    expect(await faultyFields(operator.send('setDictionaryEntry', { key: '__proto__', value: 'x' }))).toEqual(
      ['key'],
    );
  });

  test('a branding picture is served as a PNG, whatever it held, and replaces the last', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><script>alert(1)</script><rect width="40" height="20"/></svg>';
    const first = await operator.call('uploadBrandingFile', { key: 'logo', content: await pictureOf() });
    await operator.call('uploadBrandingFile', { key: 'logo', content: svg });
    const { files, imgList } = (await visitor.call('getDictionary')).frontPlatformInfo;
    const { logo } = files;
    expect(imgList).toEqual([{ name: 'logo', url: logo }]);
    expect(
      (await sharp(await visitor.call('getBrandingFile', { id: logo.slice(-36) })).metadata()).format,
    ).toBe('png');
    expect(await codeOf(visitor.send('getBrandingFile', { id: first.value.slice(-36) }))).toBe('404 404001');
    expect(
      await faultyFields(operator.send('uploadBrandingFile', { key: 'telephone', content: svg })),
    ).toEqual(['key']);
  });

  test('a changed agreement waits to be accepted, and the accepted text is kept', async () => {
    const user = await platform.addAccount();
    await user.call('acceptAgreements');
    const original = await visitor.call('getAgreement', { kind: 'privacy' });
    await platform.configure({ privacyEn: 'A new policy.' });
    const privacy = (await user.call('listAgreements')).list.filter(({ kind }) => kind === 'privacy');
    expect(
      privacy.map(({ text, isCurrent, acceptedAt }) => [text.en, isCurrent, Boolean(acceptedAt)]),
    ).toEqual([
      ['A new policy.', true, false],
      [original.text.en, false, true],
    ]);
  });
});

test('a new platform has its own accounts, dictionary and trail, and the operator enters it with a new token', async () => {
  const created = await operator.call('createPlatform', {
    id: 'West',
    name: '西区',
    hostname: 'West.Invalid',
    publicUrl: 'https://west.invalid/',
  });
  expect(created).toMatchObject({ id: 'west', hostname: 'west.invalid', publicUrl: 'https://west.invalid' });
  expect(await faultyFields(operator.send('createPlatform', { id: 'west', name: 'x' }))).toEqual(['id']);
  expect(
    await faultyFields(
      operator.send('updatePlatform', { id: 'default', name: 'x', hostname: 'west.invalid' }),
    ),
  ).toEqual(['hostname']);

  const [before, holder] = [await platform.addAccount({ role: 'operator' }), await platform.addAccount()];
  const { no } = await holder.attest('content');
  const west = clientFor(platform, await before.call('enterPlatform', { id: 'west' }));
  expect(await codeOf(before.send('getAccount'))).toBe('401 500002');
  await west.call('setDictionaryEntry', { key: 'registrationOpen', value: 'false' });
  const isOpen = async (notaryId) => (await visitor.call('getSignInWays', { notaryId })).registrationOpen;
  expect([await isOpen('west'), await isOpen('default')]).toEqual([false, true]);
  expect((await west.call('listAccounts', { role: 'holder' })).total).toBe(0);
  expect((await west.call('listAuditEvents')).total).toBe(1);
  expect(await codeOf(west.send('disableAccount', { id: holder.account.id }))).toBe('404 404001');
  expect(await codeOf(west.send('openEvidence', { no, reason: 'x' }))).toBe('404 404301');
});

test('the contract is served as it was generated', async () => {
  expect(JSON.parse(await visitor.call('downloadContract')).paths['/api/openapi.json'].get.operationId).toBe(
    'downloadContract',
  );
});
