// The address book, the export, and closing an account.
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eq, getTableName } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { listTables } from '../../src/server/backup/catalogue';
import { rateLimits } from '../../src/server/http/tables';
import { BLOB_TABLES, MODULES } from '../../src/server/modules';
import { accounts } from '../../src/server/modules/accounts/tables';
import { eraseClosedAccounts, purgeDeleted } from '../../src/server/privacy/personal-data';
import {
  foundInDatabase,
  ID_NUMBER,
  PASSWORD,
  pictureOf,
  QUICK_CODES,
  registerHolder,
  signInAs,
} from '../support/accounts';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const site = await startSite();
const unlisted = await startSite();
atEnd(site.close);
atEnd(unlisted.close);
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const { visitor, operator, db } = platform;
const ADDRESS = { recipient: '收件人', phone: '0571-8888 0000', regionId: '330106', street: '示例路 1 号' };
const PROOF = { currentPassword: PASSWORD };

describe('addresses', () => {
  const names = async (operation, input) =>
    (await visitor.call(operation, input)).list.map(({ fullName }) => fullName);

  test('go by the real divisions', async () => {
    expect(await names('listProvinces')).toHaveLength(34);
    expect(await names('listRegions', { id: '330000' })).toContain('浙江省 杭州市');
    expect(await names('listRegions', { id: '441900' })).toContain('广东省 东莞市 长安镇');
    expect(await names('listRegions', { id: '330106' })).toEqual([]);
    expect(await names('findRegions', { name: '朝阳区' })).toEqual(['北京市 朝阳区', '吉林省 长春市 朝阳区']);
    expect(await names('findRegions', { name: '仙桃' })).toEqual(['湖北省 仙桃市']);
    expect(await codeOf(visitor.send('listRegions', { id: '999999' }))).toBe('404 404001');
  });

  test('need a district, and always have one default', async () => {
    const user = await platform.addAccount();
    expect(await faultyFields(user.send('createAddress', { ...ADDRESS, regionId: '330100' }))).toEqual([
      'regionId',
    ]);
    const first = await user.call('createAddress', ADDRESS);
    expect(first).toMatchObject({ region: '浙江省 杭州市 西湖区', phone: '057188880000', isDefault: true });
    const { id } = await user.call('createAddress', ADDRESS);
    await user.call('updateAddress', { id, ...ADDRESS, regionId: '110105', isDefault: true });
    expect((await user.call('listAddresses')).list).toMatchObject([
      { id, isDefault: true, region: '北京市 朝阳区' },
      { isDefault: false },
    ]);
    await user.call('deleteAddress', { id });
    expect((await user.call('getAddress', { id: first.id })).isDefault).toBe(true);
  });
});

test("each table of an account's rows is either deleted or kept on purpose when the account is erased", async () => {
  const declared = MODULES.flatMap(({ personalData }) => personalData)
    .flatMap(({ deletes = [], keeps = [] }) => [...deletes, ...keeps])
    .map(getTableName);
  const owned = (await listTables(db)).filter(({ columns }) => columns.includes('account_id'));
  expect(declared.sort()).toEqual(owned.map(({ name }) => name).sort());
});

test('each table that owns blobs is listed, so that they are swept and backed up', () => {
  const tables = Object.values(import.meta.glob('../../src/server/**/tables.ts', { eager: true }));
  const owners = tables.flatMap(Object.values).filter((table) => table?.ownsBlobs);
  expect(BLOB_TABLES.map(getTableName).sort()).toEqual(owners.map(getTableName).sort());
  expect(owners.map(getTableName)).toContain('files');
});

async function busyFirm() {
  const firm = await registerHolder(platform);
  const { loginName, password } = await firm.call('createSubAccount', {
    loginName: `sub-${randomUUID()}`,
    displayName: '助理',
    ...PROOF,
  });
  const sub = await signInAs(platform, loginName, password);
  const content = await pictureOf();
  await firm.call('applyWithCardPictures', {
    legalName: '机密姓名',
    idcard: ID_NUMBER,
    front: content,
    back: content,
  });
  await firm.call('createAddress', { ...ADDRESS, street: '机密路 1 号' });
  await firm.call('createWebhook', { url: `${site.url}/private-hook`, events: ['ping'] });
  return {
    firm,
    sub,
    subProof: { currentPassword: password },
    evidence: [await firm.attest('own'), await sub.attest('theirs')],
  };
}

/** The guard refuses the address, which ends the capture without a browser. */
async function reportCapture(user) {
  const { id } = await user.capture(`${unlisted.url}/article`);
  await user.call('giveFeedback', { id, reason: 'wrongPage', message: '机密反馈' });
}

async function exportOf(user, proof) {
  const response = await fetch(platform.url + (await user.call('requestExport', proof)).url);
  return unpack(await response.arrayBuffer());
}

test('closing can be undone until its time, and then removes files and personal data but no proof', async () => {
  const { firm, sub, evidence } = await busyFirm();
  const bystander = await platform.addAccount();
  const kept = await bystander.attest('kept');
  const bytes = await firm.call('downloadPackage', { attestationNo: evidence[0].no });
  const signIn = () => codeOf(visitor.send('signIn', { loginName: firm.phone, password: PASSWORD }));
  async function sweep() {
    await eraseClosedAccounts(db);
    await purgeDeleted(db);
    await platform.sweepBlobs();
  }

  const [running] = (await sub.call('createCaptures', { urls: [`${site.url}/slow`] })).list;
  expect(await codeOf(firm.send('closeAccount', PROOF))).toBe('409 409306');
  await sub.call('cancelCapture', { id: running.id });
  await reportCapture(sub);
  expect(await faultyFields(firm.send('closeAccount'))).toEqual(['currentPassword']);
  await firm.call('closeAccount', PROOF);
  expect([await codeOf(sub.send('getAccount')), await signIn()]).toEqual(['401 500002', '403 403102']);
  await sweep();
  await operator.call('enableAccount', { id: firm.account.id });
  const reopened = await signInAs(platform, firm.phone);
  expect((await reopened.call('getFile', { id: evidence[1].files[0].id })).toString()).toBe('theirs');

  await reopened.call('closeAccount', PROOF);
  await db.update(accounts).set({ eraseAt: new Date() }).where(eq(accounts.id, firm.account.id));
  await sweep();
  await db.delete(rateLimits);
  expect(await foundInDatabase(platform, firm.phone, '机密', 'private-hook', sub.account.loginName)).toEqual(
    [],
  );
  const blobs = readdirSync(join(platform.settings.YINZHENG_DATA, 'blobs'), {
    recursive: true,
    withFileTypes: true,
  });
  expect(
    blobs
      .filter((entry) => entry.isFile())
      .map(({ name }) => name)
      .sort(),
  ).toEqual([kept.files[0].id, expect.stringMatching(/^marker-/)]);
  expect([await signIn(), await codeOf(operator.send('enableAccount', { id: firm.account.id }))]).toEqual([
    '401 401101',
    '409 409110',
  ]);
  expect((await visitor.call('lookUpNumber', { no: evidence[0].no })).filesKept).toBe(false);
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
});

test("the export holds all of an account's data, with packages that verify and no secret", async () => {
  const { firm, sub, subProof, evidence } = await busyFirm();
  const { key } = await firm.call('createApiKey', { name: 'crm-system', scopes: ['read'] });
  const deleted = await firm.attest('deleted');
  await firm.call('deleteAttestation', { id: deleted.id });
  await reportCapture(firm);
  expect(await faultyFields(firm.send('requestExport'))).toEqual(['currentPassword']);

  const entries = await exportOf(firm, PROOF);
  const read = (name) => JSON.parse(entries[`${name}.json`]);
  expect(read('account').phone).toBe(firm.phone);
  expect(read('verifications')).toMatchObject([{ number: ID_NUMBER }]);
  expect(entries[`verifications/${read('verifications')[0].pictures[0]}.jpg`].readUInt16BE()).toBe(0xffd8);
  const lists = ['sub-accounts', 'addresses', 'webhooks', 'api-keys', 'logins', 'agreements', 'evidence'];
  expect(lists.map((name) => read(name).length)).toEqual([1, 1, 1, 1, 1, 6, 4]);
  expect(read('capture-reports')).toMatchObject([{ reason: 'wrongPage', message: '机密反馈' }]);
  expect(read('audit').map(({ action }) => action.en)).toContain('Added a sub-account');
  for (const { no } of evidence)
    expect((await verify(entries[`packages/${no}.zip`], await trustOf(platform))).verdict).toBe('verified');
  expect(entries['MISSING.txt'].toString()).toContain(deleted.no);
  expect(
    ['$argon2id$v=19', 'whsec_', key, firm.token].filter((secret) =>
      Object.values(entries).join().includes(secret),
    ),
  ).toEqual([]);

  const own = await exportOf(sub, subProof);
  expect(Object.keys(own).filter((path) => path.includes('/'))).toEqual([`packages/${evidence[1].no}.zip`]);
  expect(Object.values(own).join()).not.toMatch(/机密|private-hook|crm-system/);
});
