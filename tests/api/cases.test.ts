import { text } from 'node:stream/consumers';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import contract from '../../generated/openapi.json';
import { inline } from '../../scripts/generate/contract';
import { CREDIT_CODE, foundInDatabase, ID_NUMBER, pictureOf } from '../support/accounts';
import { eventually } from '../support/eventually';
import { bulk, firmWithCase, memberOf, namesFor } from '../support/firm';
import { openShop } from '../support/money';
import { unpack } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields, OK } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';
import { csvOf } from '../support/workbook';

const received = [];
const site = await startSite({
  '/hook': async (request, response) => {
    received.push({ path: request.url, ...JSON.parse(await text(request)) });
    response.writeHead(204).end();
  },
});
// The guard refuses this one, which ends a capture without a browser.
const unlisted = await startSite();
atEnd(site.close);
atEnd(unlisted.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_MONITOR_SLOTS: '0' });

const manifestOf = async (user, { no }) =>
  JSON.parse((await unpack(await user.call('downloadPackage', { attestationNo: no })))['manifest.json']);

describe('a client', () => {
  test('has the number of its kind, encrypted, and keeps its papers until they are taken off', async () => {
    const firm = await platform.addAccount();
    const person = { name: ' 示例　客户 ', kind: 'person', idcard: ID_NUMBER.toLowerCase() };
    expect(await faultyFields(firm.send('createCaseClient', { ...person, creditCode: CREDIT_CODE }))).toEqual(
      ['creditCode'],
    );
    const papers = [
      { fileId: (await firm.call('uploadMaterial', { content: await pictureOf() })).id, name: '身份证.png' },
    ];
    const { id, ...client } = await firm.call('createCaseClient', { ...person, papers });
    expect(client).toMatchObject({ name: '示例 客户', idcard: ID_NUMBER, papers });
    expect(await foundInDatabase(platform, ID_NUMBER)).toEqual([]);

    const paper = { id, fileId: papers[0].fileId };
    await firm.call('updateCaseClient', { id, ...person });
    expect((await firm.call('downloadClientPaper', paper)).readUInt16BE()).toBe(0xffd8);
    await firm.call('updateCaseClient', { id, ...person, papers: [] });
    expect(await codeOf(firm.send('downloadClientPaper', paper))).toBe('404 404001');
  });

  test('is seen through its cases, and cannot be deleted while it has one', async () => {
    const { main, writer, reader, outsider, client, caseId } = await firmWithCase(platform);
    const counts = [main, writer, reader, outsider].map(
      async (user) => (await user.call('listCaseClients')).total,
    );
    expect(await Promise.all(counts)).toEqual([1, 1, 1, 0]);
    expect(await codeOf(reader.send('createCaseFile', { name: '另一案', clientId: client.id }))).toBe(
      '403 403801',
    );
    expect(await codeOf(main.send('deleteCaseClient', { id: client.id }))).toBe('409 409852');
    await main.call('deleteCaseFile', { id: caseId });
    expect(await codeOf(main.send('deleteCaseClient', { id: client.id }))).toBe(OK);
  });
});

describe('a case', () => {
  test("shows its evidence to its members, sealed on its client's behalf", async () => {
    const { main, writer, reader, outsider, caseId } = await firmWithCase(platform);
    const filed = await writer.attest('合同正文', '合同.txt', { caseId, labels: ['授权'] });
    await writer.attest('2', '私人.txt');
    expect(filed.cases).toEqual([{ id: caseId, name: '示例商标侵权案', access: 'write' }]);
    expect((await manifestOf(reader, filed)).onBehalfOf).toBe('示例品牌有限公司');
    expect(await Promise.all([main, writer, reader, outsider].map((user) => namesFor(user)))).toEqual([
      ['合同.txt', '私人.txt'],
      ['合同.txt', '私人.txt'],
      ['合同.txt'],
      [],
    ]);
    expect(await namesFor(writer, { caseId })).toEqual(['合同.txt']);
    expect(await namesFor(outsider, { q: '示例商标' })).toEqual([]);
    expect((await outsider.call('listLabels')).list).toEqual([]);
    expect((await outsider.call('listCaseFiles')).total).toBe(0);
    expect(await codeOf(outsider.send('listAttestations', { caseId }))).toBe('404 404801');
    const digest = { name: '摘要', sha256: 'a'.repeat(64), caseId };
    expect([
      await codeOf(outsider.send('attestDigest', digest)),
      await codeOf(reader.send('attestDigest', digest)),
    ]).toEqual(['404 404801', '403 403801']);
  });

  test('keeps the evidence of a member who is removed, and shuts them out at once', async () => {
    const { main, writer, reader, caseId, setMembers } = await firmWithCase(platform);
    const hook = await writer.call('createWebhook', {
      url: `${site.url}/hook?leaver`,
      events: ['evidence.failed'],
    });
    const failed = await writer.capture(`${unlisted.url}/secret`, { caseId });
    const kept = await writer.attest('1', '合同.txt', { caseId });
    const { link } = await writer.call('createShare', { id: kept.id, validDays: 1 });
    const token = link.url.split('/').at(-1);
    const traces = async () => [
      (await writer.call('listMessages')).total,
      (await writer.call('listDeliveries', { id: hook.id })).total,
      (await writer.call('getAttention')).failed,
      (await writer.call('getActivity')).list.flatMap(({ counts }) => counts).length,
      (await platform.visitor.send('viewShare', { token })).status,
    ];
    expect(await traces()).toEqual([1, 1, 1, 1, 200]);

    await setMembers(memberOf(reader, 'write'));
    expect(await traces()).toEqual([0, 0, 0, 0, 404]);
    expect([await namesFor(writer), (await namesFor(reader)).length]).toEqual([[], 2]);
    expect((await main.call('listShares', { id: kept.id })).list).toMatchObject([{ status: 'revoked' }]);

    // What its maker would have been told goes to the main account.
    await reader.call('retryCapture', { id: failed.id });
    await eventually(async () => expect((await main.call('listMessages')).total).toBe(1));
    expect(await traces()).toEqual([0, 0, 0, 0, 404]);
  });

  test('is never named to someone who shares a record with it, by a reply or by a webhook', async () => {
    const { main, reader, outsider, caseId } = await firmWithCase(platform);
    const other = await main.call('createCaseFile', {
      name: '保密案件',
      members: [memberOf(outsider, 'write')],
    });
    for (const [name, user] of Object.entries({ main, reader, outsider }))
      await user.call('createWebhook', { url: `${site.url}/hook?${name}`, events: ['evidence.failed'] });
    const heard = (name) =>
      received
        .filter(({ path }) => path === `/hook?${name}`)
        .map(({ data }) => data.cases.map((one) => one.name));
    const record = await main.capture(`${unlisted.url}/both`, { caseId, externalId: 'crm-1' });
    await bulk(main, [record], { verb: 'file', caseId: other.id });
    await main.call('retryCapture', { id: record.id });
    await eventually(() =>
      expect(['main', 'reader', 'outsider'].map((name) => heard(name).sort())).toEqual([
        [['示例商标侵权案'], ['示例商标侵权案', '保密案件']],
        [['示例商标侵权案'], ['示例商标侵权案']],
        [['保密案件']],
      ]),
    );
    expect(JSON.stringify(await reader.call('getAttestation', { id: record.id }))).not.toContain(other.id);
    expect(await namesFor(reader, { q: '保密' })).toEqual([]);
    expect(await codeOf(outsider.send('deleteAttestation', { id: record.id }))).toBe('409 409313');

    const { oneOf } = contract.components.schemas.WebhookMessage;
    const validate = new Ajv({ strict: false, logger: false }).compile({
      oneOf: oneOf.map((one) => inline(contract, one)),
    });
    const event = received.findLast(({ path }) => path === '/hook?main');
    expect([validate(event), validate({ ...event, type: 'batch.finished' }), event.data.externalId]).toEqual([
      true,
      false,
      'crm-1',
    ]);
  });

  test('has its members changed only by the main account and its maker, and only to sub-accounts', async () => {
    const { main, writer, reader, outsider, caseId } = await firmWithCase(platform);
    const { members } = await writer.call('getCaseFile', { id: caseId });
    const update = (user, id, list) => user.send('updateCaseFile', { id, name: '改名', members: list });
    expect(await codeOf(update(writer, caseId, members))).toBe(OK);
    expect(await codeOf(update(writer, caseId, [...members, memberOf(outsider, 'read')]))).toBe('403 403802');
    expect(await faultyFields(update(main, caseId, [memberOf(await platform.addAccount(), 'read')]))).toEqual(
      ['members'],
    );

    const own = await outsider.call('createCaseFile', {
      name: '自己的案件',
      members: [memberOf(reader, 'read')],
    });
    expect(own).toMatchObject({ access: 'write', managesMembers: true });
    expect((await reader.call('listCaseFiles', { access: 'read' })).total).toBe(2);
    expect(await codeOf(update(outsider, own.id, []))).toBe(OK);
    expect([
      (await reader.call('listCaseFiles')).total,
      (await outsider.call('listCaseFiles')).total,
    ]).toEqual([1, 1]);
    expect((await reader.call('listFirmMembers')).total).toBe(3);
  });

  test('takes no evidence once it is closed, leaves the list once it is archived, and is deleted only if empty', async () => {
    const { main, caseId: id } = await firmWithCase(platform);
    const record = await main.attest('1', 'a.txt', { caseId: id });
    await main.call('closeCaseFile', { id });
    expect(await codeOf(main.send('createCaptures', { urls: [SAMPLE_URL], caseId: id }))).toBe('409 409851');
    await main.call('archiveCaseFile', { id });
    const listed = async (query) => (await main.call('listCaseFiles', query)).total;
    expect([
      await listed({}),
      await listed({ status: 'archived', q: '示例品牌' }),
      await namesFor(main, { caseId: id }),
    ]).toEqual([0, 1, ['a.txt']]);
    expect((await main.call('reopenCaseFile', { id })).status).toBe('open');
    await main.call('deleteAttestation', { id: record.id });
    expect(await codeOf(main.send('deleteCaseFile', { id }))).toBe('409 409853');
  });

  test('holds the bundles and monitors that are made of its evidence, and no other evidence through them', async () => {
    const { main, writer, reader, caseId } = await firmWithCase(platform);
    const [filed, own] = [await writer.attest('1', 'a.txt', { caseId }), await writer.attest('2', 'b.txt')];
    const bundle = (rows, more) => ({
      ...{ name: '证据册', party: '原告', partMegabytes: 20, ...more },
      exhibits: rows.map(({ id, name }) => ({ attestationId: id, name, proves: '侵权' })),
    });
    expect((await writer.call('createBundle', bundle([filed]))).caseId).toBe(caseId);
    expect(await codeOf(writer.send('createBundle', bundle([filed, own])))).toBe('409 409855');
    expect(await codeOf(main.send('createBundle', bundle([filed, own], { caseId })))).toBe('409 409854');
    await writer.call('createWebsiteMonitor', { url: site.url, months: 1, interval: 'daily', caseId });
    expect(await reader.call('getCaseTotals', { id: caseId })).toMatchObject({
      evidence: 1,
      bundles: 1,
      monitors: 1,
      batches: 0,
      orders: 0,
    });
    expect([
      (await reader.call('listBundles', { caseId })).total,
      (await reader.call('listMonitors', { caseId })).total,
    ]).toEqual([1, 1]);
  });

  test('ends for good the links of a member who ceases to write, and no others', async () => {
    const { writer, caseId, setMembers } = await firmWithCase(platform);
    const tokenFor = async (notes) => {
      const { id } = await writer.attest('1', 'a.txt', notes);
      return (await writer.call('createShare', { id, validDays: 1 })).link.url.split('/').at(-1);
    };
    const opens = async (token) => (await platform.visitor.send('viewShare', { token })).status === 200;
    const own = await tokenFor({});
    for (const members of [[], [memberOf(writer, 'read')]]) {
      const filed = await tokenFor({ caseId });
      await setMembers(...members);
      await setMembers(memberOf(writer, 'write'));
      expect([await opens(filed), await opens(own)]).toEqual([false, true]);
    }
  });

  test('keeps the evidence that its bundle uses, and still says so after a reload', async () => {
    const { main, reader, caseId } = await firmWithCase(platform);
    const [used, other] = [
      await main.attest('1', 'a.txt', { caseId }),
      await main.attest('2', 'b.txt', { caseId }),
    ];
    const exhibits = [{ attestationId: used.id, name: '合同', proves: '授权' }];
    await main.call('createBundle', { name: '起诉证据', party: '原告', partMegabytes: 20, exhibits });
    const action = await bulk(main, [used, other], { verb: 'unfile', caseId });
    expect(action.leftOut).toMatchObject([
      { no: used.no, reason: { zh: expect.stringContaining('起诉证据') } },
    ]);
    expect(await namesFor(reader)).toEqual(['a.txt']);
    expect((await main.call('listBulkActions')).list).toEqual([action]);
  });

  test('made from a label shows the evidence to no members of another case', async () => {
    const { main, reader, caseId } = await firmWithCase(platform, 'A1');
    await main.attest('1', 'a.txt', { labels: ['A1', 'a1'] });
    expect(await codeOf(main.send('createCaseFromLabel', { label: 'A1' }))).toBe('409 409856');
    expect((await main.call('createCaseFromLabel', { label: 'a1' })).id).not.toBe(caseId);
    expect(await namesFor(reader)).toEqual([]);
  });

  test('is made from a label, which stays, and only once', async () => {
    const firm = await platform.addAccount();
    await firm.attest('1', 'a.txt', { labels: ['商标案'] });
    await firm.attest('2', 'b.txt');
    const made = await firm.call('createCaseFromLabel', { label: '商标案' });
    await firm.attest('3', 'c.txt', { labels: ['商标案'] });
    expect((await firm.call('createCaseFromLabel', { label: '商标案' })).id).toBe(made.id);
    expect(await namesFor(firm, { caseId: made.id, label: '商标案' })).toEqual(['a.txt', 'c.txt']);
    expect(await codeOf(firm.send('createCaseFromLabel', { label: '没有' }))).toBe('409 409317');
  });
});

describe('an import', () => {
  const sheet = (...rows) =>
    csvOf([['链接', '案件', '客户'], ...rows.map(([path, ...rest]) => [`${unlisted.url}/${path}`, ...rest])]);

  test('files each row by its case or client, and makes those that are missing', async () => {
    const { main, writer, reader, caseId } = await firmWithCase(platform);
    const content = sheet(
      ['1', '示例商标侵权案 ', ''],
      ['2', '', '示例品牌有限公司'],
      ['3', '著作权案', ''],
      ['4', '著作权案', '示例出版社'],
      ['5', '', '无'],
      ['4', '示例商标侵权案', ''],
    );
    expect((await writer.call('readImport', { name: 'a.csv', content })).cases).toEqual([
      { name: '示例商标侵权案', clientName: '示例品牌有限公司', isNew: false, rows: 3 },
      { name: '著作权案', clientName: '示例出版社', isNew: true, rows: 2 },
    ]);
    const { rows } = await writer.batchWhen(await writer.submit(content));
    const details = await Promise.all(rows.map(({ id }) => main.call('getAttestation', { id })));
    expect(details.map(({ cases = [], onBehalfOf }) => [cases.map(({ name }) => name), onBehalfOf])).toEqual([
      [['示例商标侵权案'], '示例品牌有限公司'],
      [['示例商标侵权案'], '示例品牌有限公司'],
      [['著作权案'], '示例出版社'],
      [['著作权案', '示例商标侵权案'], undefined],
      [[], undefined],
    ]);
    expect([(await namesFor(reader, { caseId })).length, (await reader.call('listBatches')).total]).toEqual([
      3, 0,
    ]);
    expect((await writer.call('listCaseClients')).total).toBe(2);
  });

  test("opens a case for a client only for someone who writes in one of the client's", async () => {
    const { writer, reader, client } = await firmWithCase(platform);
    const content = sheet(['1', '我的案', client.name]);
    const { id: importId, cases } = await reader.call('readImport', { name: 'a.csv', content });
    expect(cases[0].problem.en).toContain('only read');
    expect(await faultyFields(reader.send('submitBatch', { importId }))).toEqual(['usesRowCases']);
    await writer.submit(content);
    expect((await writer.call('listCaseFiles', { clientId: client.id })).total).toBe(2);

    const namesake = await reader.call('createCaseClient', { name: client.name, kind: 'organization' });
    await reader.call('createCaseFile', { name: '自己的案', clientId: namesake.id });
    await reader.submit(content);
    expect((await reader.call('listCaseFiles', { clientId: namesake.id })).total).toBe(2);
  });

  test("goes to the case of all its rows, and is refused for one that takes none, unless the rows' cases are left out", async () => {
    const { main, reader, caseId } = await firmWithCase(platform);
    const content = sheet(['1', '示例商标侵权案', '']);
    expect((await main.batchWhen(await main.submit(content))).caseId).toBe(caseId);
    expect((await reader.call('listBatches', { caseId })).total).toBe(1);
    const { id: importId, cases } = await reader.call('readImport', { name: 'a.csv', content });
    expect(cases[0].problem.en).toContain('only read');
    expect(await faultyFields(reader.send('submitBatch', { importId }))).toEqual(['usesRowCases']);
    const { rows } = await reader.batchWhen(
      await reader.call('submitBatch', { importId, usesRowCases: false }),
    );
    expect([rows[0].cases, rows[0].labels]).toEqual([undefined, ['示例商标侵权案']]);
  });
});

test('a program finds records by its own id, and by when they changed, which viewing does not', async () => {
  const firm = await platform.addAccount();
  const [first, second] = [
    await firm.attest('1', 'a.txt', { externalId: 'crm-7' }),
    await firm.attest('2', 'b.txt'),
  ];
  expect([first.externalId, await namesFor(firm, { externalId: 'crm-7' })]).toEqual(['crm-7', ['a.txt']]);
  const changedSince = new Date(Date.parse(second.updatedAt) + 1).toISOString();
  await firm.call('downloadPackage', { attestationNo: first.no });
  expect(await namesFor(firm, { changedSince })).toEqual([]);
  await firm.call('setLabels', { id: first.id, labels: ['新'] });
  expect(await namesFor(firm, { changedSince })).toEqual(['a.txt']);
  await firm.call('deleteAttestation', { id: second.id });
  expect(await namesFor(firm, { changedSince, deleted: true })).toEqual(['b.txt']);
});

test("a case's spending is that of its own evidence", async () => {
  const shop = await openShop(platform, { file: 300 });
  const { main, writer, caseId } = await firmWithCase(platform);
  await shop.recharge(main, 10_000);
  for (const notes of [{ caseId }, { caseId }, {}]) await writer.attest('1', 'a.txt', notes);
  expect((await writer.call('getCaseTotals', { id: caseId })).spending).toEqual([
    { service: 'file', count: 2, paid: 600, held: 0, fromPackages: 0 },
  ]);
});
