// A firm's orders: in its cases, in its clients' names, by API key, and on a one-person installation.
import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { accounts } from '../../src/server/modules/accounts/tables';
import { attestations } from '../../src/server/modules/evidence/tables';
import { drawStamp } from '../../src/server/pdf/stamp';
import {
  CREDIT_CODE,
  foundInDatabase,
  ID_NUMBER,
  newPhone,
  pictureOf,
  QUICK_CODES,
} from '../support/accounts';
import { build } from '../support/bundles';
import { eventually } from '../support/eventually';
import {
  addClient,
  applicationOf,
  atRest,
  CLIENT,
  documentOf,
  FEES,
  move,
  mustMove,
  openOffices,
  STEPS,
  verifyName,
} from '../support/judicial';
import { INVOICE_FILE, openShop } from '../support/money';
import { unpack } from '../support/package';
import { textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields, OK } from '../support/replies';
import { lacks } from '../support/tools';

vi.mock('../../src/server/pdf/stamp', { spy: true });

const platform = await startPlatform(QUICK_CODES);
const { notaries, appraisers, applicant, apply, signatureFor, signed, submitted, accepted, step } =
  await openOffices(platform, await openShop(platform, FEES));
const [handler, approver] = notaries;
const withPdfs = test.skipIf(lacks('pdfsig'));

const FIRM = '示例律师事务所';
const firm = await applicant(1_000_000, FIRM);
const [lawyer, reader, outsider] = await Promise.all(
  ['律师甲', '律师乙', '律师丙'].map((displayName) =>
    platform.addAccount({ role: 'subAccount', parentId: firm.account.id, displayName, phone: newPhone() }),
  ),
);
const members = [
  { memberId: lawyer.account.id, access: 'write' },
  { memberId: reader.account.id, access: 'read' },
];
const addCase = async (clientId) =>
  (await firm.call('createCaseFile', { name: '示例案', clientId, members })).id;
const evidenceIn = async (caseId, maker = lawyer) => [
  (await maker.attest(randomUUID(), '证据.txt', { caseId })).id,
];
const agentOf = async (user) => ({
  agentName: '律师甲',
  agentIdcard: ID_NUMBER,
  attorneyId: (await user.call('uploadMaterial', { content: await pictureOf() })).id,
});
const send = async (user, more, service = 'notarization') =>
  user.send('createJudicialOrder', await applicationOf(user, service, more));
const idsIn = async (user, operation, filter) =>
  (await user.call(operation, filter)).list.map(({ id }) => id);

async function issue(order) {
  const { statement } = await atRest(handler, order, 'getDeskOrder');
  await mustMove(handler, 'draftDocument', order, { statement });
  await mustMove(approver, 'approveOrder', order);
  return atRest(handler, order, 'getDeskOrder');
}

async function buy(order) {
  for (const name of STEPS)
    expect(await codeOf(step(order, name, name === 'payGoods' ? { spent: 100 } : {}))).toBe(OK);
}

describe('an order in a case', () => {
  test('is seen by its members, changed by its writers, and never shows the office its case', async () => {
    const caseId = await addCase();
    const input = await applicationOf(lawyer, 'notarization', { attestationIds: await evidenceIn(caseId) });
    const order = await lawyer.call('createJudicialOrder', input);
    const { id, version } = order;
    expect(order).toMatchObject({ caseId, applicantName: FIRM, moves: ['edit', 'sign', 'abandon'] });
    expect((await outsider.send('getJudicialOrder', { id })).status).toBe(404);
    expect((await reader.call('getJudicialOrder', { id })).moves).toEqual([]);

    const signature = await signatureFor(lawyer, order);
    for (const [operation, body] of Object.entries({
      createJudicialOrder: input,
      changeJudicialOrder: { ...input, id },
      sendSignatureCode: { id },
      signJudicialOrder: signature,
      payJudicialOrder: { id },
      supplementJudicialOrder: { id, note: '补充' },
      abandonJudicialOrder: { id, version },
      writeOnOrder: { id, note: '留言' },
    }))
      expect(await codeOf(reader.send(operation, body)), operation).toBe('403 403801');

    await lawyer.call('signJudicialOrder', signature);
    await atRest(lawyer, await lawyer.call('payJudicialOrder', { id }));
    const seen = [
      await handler.call('listDesk'),
      await handler.call('writeOnOrder', { id, note: '收到' }),
      await mustMove(handler, 'acceptOrder', order, { handlerIds: [handler.account.id] }),
    ];
    expect(JSON.stringify(seen)).toContain(order.no);
    expect(JSON.stringify(seen)).not.toContain(caseId);
  });

  test('takes no evidence from outside it, and an order in no case takes none from a case', async () => {
    const [caseId, other] = [await addCase(), await addCase()];
    const [inside, outside] = [await evidenceIn(caseId), await evidenceIn(other)];
    expect(await codeOf(send(lawyer, { caseId, attestationIds: outside }))).toBe('409 409854');
    expect(await codeOf(send(lawyer, { attestationIds: [...inside, ...outside] }))).toBe('409 409855');

    const filed = await submitted(lawyer, 'seal', { attestationIds: inside });
    const loose = await submitted(lawyer, 'seal');
    for (const order of [filed, loose]) await mustMove(handler, 'askForMore', order, { reason: '请补充' });
    const supplement = (user, { id }, attestationIds) =>
      codeOf(user.send('supplementJudicialOrder', { id, note: '补充', attestationIds }));
    expect(await supplement(lawyer, filed, outside)).toBe('409 409854');
    for (const user of [lawyer, firm]) expect(await supplement(user, loose, inside)).toBe('409 409713');
    expect(await supplement(lawyer, filed, await evidenceIn(caseId))).toBe(OK);
  });

  test('is listed by its case, and by when it last changed', async () => {
    const caseId = await addCase();
    const first = await apply(lawyer, 'notarization', { attestationIds: await evidenceIn(caseId) });
    const second = await apply(lawyer, 'purchase', { caseId });
    expect(await idsIn(reader, 'listJudicialOrders', { caseId })).toEqual([second.id, first.id]);
    expect(await idsIn(reader, 'listNotarizations', { caseId })).toEqual([first.id]);
    expect(await idsIn(reader, 'listPurchases', { caseId })).toEqual([second.id]);
    expect(await idsIn(outsider, 'listJudicialOrders', { caseId })).toEqual([]);
    const { updatedAt: changedSince } = await lawyer.call('writeOnOrder', { id: first.id, note: '留言' });
    expect(await idsIn(firm, 'listJudicialOrders', { caseId, changedSince })).toEqual([first.id]);
  });
});

describe("an application in a client's name", () => {
  async function forClient(client) {
    const caseId = await addCase(client.id);
    return {
      caseId,
      clientId: client.id,
      attestationIds: await evidenceIn(caseId),
      ...(await agentOf(lawyer)),
    };
  }

  test.each([
    [{ creditCode: undefined }, 'no credit code'],
    [{ kind: 'person', creditCode: undefined }, 'no identity number'],
    [{ papers: [] }, 'no papers'],
  ])('says what the client %j lacks', async (values, words) => {
    const { body } = await send(lawyer, await forClient(await addClient(firm, values)));
    expect(body.fieldErrors).toEqual([{ field: 'clientId', message: expect.stringContaining(words) }]);
  });

  test("needs an agent, a power of attorney, and that client's case", async () => {
    const [more, other] = [await forClient(await addClient(firm)), await forClient(await addClient(firm))];
    const { caseId, clientId, attestationIds } = more;
    expect(await faultyFields(send(lawyer, { caseId, clientId, attestationIds }))).toEqual([
      'agentName',
      'agentIdcard',
      'attorneyId',
    ]);
    expect(await faultyFields(send(lawyer, { ...more, clientId: other.clientId }))).toEqual(['clientId']);
    expect(await codeOf(send(outsider, { clientId, ...(await agentOf(outsider)) }))).toBe('404 404802');
  });

  withPdfs('keeps its own papers, names both in every document, and waits for the authority', async () => {
    const client = await addClient(firm);
    const input = await applicationOf(lawyer, 'notarization', await forClient(client));
    const { id } = await lawyer.call('createJudicialOrder', input);
    const order = await lawyer.call('changeJudicialOrder', { ...input, id });
    expect(order).toMatchObject({ applicantName: CLIENT.name, agentName: '律师甲', firmName: FIRM });
    expect(order.documents.map(({ name }) => name)).toEqual(['申请人证件：营业执照.pdf', '授权委托书.jpg']);
    await firm.call('updateCaseClient', { id: client.id, name: '改名后的客户', kind: 'person', papers: [] });
    await platform.sweepBlobs();

    await lawyer.call('signJudicialOrder', await signatureFor(lawyer, order));
    const drawn = vi.mocked(drawStamp).mock.calls.map(([name]) => name);
    expect([drawn.includes(FIRM), drawn.includes(CLIENT.name)]).toEqual([true, false]);
    await atRest(lawyer, await lawyer.call('payJudicialOrder', { id }));
    expect(await documentOf(handler, order, 'material')).toEqual(INVOICE_FILE);

    const accept = (more) =>
      move(handler, 'acceptOrder', order, { handlerIds: [handler.account.id], ...more });
    for (const confirmsAuthority of [undefined, false])
      expect(await faultyFields(accept({ confirmsAuthority }))).toEqual(['confirmsAuthority']);
    expect(await codeOf(accept({ confirmsAuthority: true }))).toBe(OK);
    const issued = await issue(order);
    expect(issued.events.filter((event) => event.confirmsAuthority)).toMatchObject([
      { move: 'accept', actorName: '公证员甲' },
    ]);

    const texts = {};
    for (const kind of ['apply', 'acceptance', 'inform', 'inquiry', 'accepted', 'issued']) {
      texts[kind] = textOf(await documentOf(reader, issued, kind));
      for (const name of [CLIENT.name, '律师甲', FIRM]) expect(texts[kind], kind).toContain(name);
    }
    expect(texts.apply).toContain(
      `身份证明${FIRM}已通过平台实名认证。申请人和代理人的身份及代理权限未经平台核验`,
    );
    expect(texts.accepted).toContain('确认其代理权限');
    for (const part of [CLIENT.creditCode, CREDIT_CODE, `证据持有人${FIRM}`, `上述数据由${FIRM}自行`])
      expect(texts.issued).toContain(part);
    expect(await foundInDatabase(platform, CLIENT.creditCode, ID_NUMBER)).toEqual([]);
  });

  withPdfs('for the official seal names both, and waits for the authority too', async () => {
    const order = await submitted(lawyer, 'seal', await forClient(await addClient(firm)));
    const accept = (more) =>
      move(handler, 'acceptOrder', order, { handlerIds: [handler.account.id], ...more });
    expect(await faultyFields(accept({}))).toEqual(['confirmsAuthority']);
    expect(await codeOf(accept({ confirmsAuthority: true }))).toBe(OK);
    await mustMove(handler, 'approveOrder', order);
    const text = textOf(await documentOf(lawyer, await atRest(lawyer, order), 'issued'));
    for (const name of [CLIENT.name, '律师甲', FIRM]) expect(text).toContain(name);
  });

  withPdfs('that is refused returns the money to the firm', async () => {
    const order = await submitted(lawyer, 'appraisal', await forClient(await addClient(firm)));
    await mustMove(appraisers[0], 'refuseOrder', order, { reason: '授权委托书未盖章' });
    const refused = await atRest(lawyer, order);
    expect(textOf(await documentOf(lawyer, refused, 'commission'))).toContain(
      '委托人和代理人的身份及代理权限未经平台核验',
    );
    expect(textOf(await documentOf(lawyer, refused, 'refusal'))).toContain(`退回${FIRM}的平台账户`);
  });
});

test("an issued purchase's records come into the case, and its certificate into their bundle", async () => {
  const caseId = await addCase();
  const order = await accepted(lawyer, 'purchase', { caseId });
  await buy(order);
  expect(await idsIn(reader, 'listAttestations', { caseId })).toEqual([]);
  const issued = await issue(order);
  const ids = await idsIn(reader, 'listAttestations', { caseId });
  expect(ids).toHaveLength(STEPS.length);
  const [id] = ids;
  expect((await outsider.send('getAttestation', { id })).status).toBe(404);
  expect((await firm.send('deleteAttestation', { id })).status).toBe(404);
  expect(await idsIn(handler, 'listAttestations')).toEqual(expect.arrayContaining(ids));
  expect(JSON.stringify(await handler.call('getAttestation', { id }))).not.toContain(caseId);

  // The firm finds them by what they hold, and learns nothing of the notary's notes.
  await handler.call('updateRightsConfirmation', {
    id,
    name: '收货的照片',
    labels: ['内部标签'],
    remark: '内部备注',
  });
  await eventually(async () =>
    expect(await platform.db.$count(attestations, and(eq(attestations.id, id), attestations.isIndexed))).toBe(
      1,
    ),
  );
  const found = (query) => idsIn(reader, 'listAttestations', { caseId, ...query });
  expect(await found({ q: '收货的' })).toEqual([id]);
  for (const query of [{ q: '内部' }, { label: '内部标签' }]) expect(await found(query)).toEqual([]);
  const selection = await reader.call('createSelection', { attestationIds: [id] });
  const sheet = await unpack(
    (await unpack(await reader.call('downloadSelection', { id: selection.id })))['index.xlsx'],
  );
  const shown = [
    await reader.call('getAttestation', { id }),
    await reader.call('listAttestations', { caseId }),
    Object.values(sheet).map((part) => Buffer.from(part).toString()),
  ];
  for (const one of shown.map((value) => JSON.stringify(value)))
    expect([one.includes('收货的照片'), one.includes('内部')]).toEqual([true, false]);

  const exhibits = [{ attestationId: id, name: '封存', proves: '购买的过程' }];
  const bundle = await lawyer.call('createBundle', {
    name: '证据册',
    party: '原告',
    partMegabytes: 20,
    exhibits,
  });
  expect(bundle.caseId).toBe(caseId);
  await build(lawyer, bundle);
  const entries = await unpack(await reader.call('downloadBundle', { id: bundle.id }));
  expect(entries[`documents/公证书-${order.no}.pdf`]).toEqual(await documentOf(reader, issued, 'issued'));
});

test('a key with the scope applies and follows, and neither signs nor pays', async () => {
  const keyWith = async (...scopes) =>
    platform.withToken((await firm.call('createApiKey', { name: '系统', scopes })).key);
  const [key, other] = [await keyWith('orders'), await keyWith('read', 'cases')];
  const input = await applicationOf(key, 'purchase', await agentOf(key));
  expect(await codeOf(other.send('createJudicialOrder', input))).toBe('403 403003');
  const { id, version } = await key.call('createJudicialOrder', input);
  for (const operation of ['sendSignatureCode', 'payJudicialOrder'])
    expect(await codeOf(key.send(operation, { id }))).toBe('403 403005');
  expect(Object.keys(await unpack(await key.call('downloadOrderFile', { id })))).toEqual([
    '001-授权委托书.jpg',
  ]);
  expect((await key.call('abandonJudicialOrder', { id, version })).status).toBe('abandoned');
});

withPdfs(
  'the only operator confirms its own name and applies for a client, and the documents say so',
  async () => {
    const [account] = await platform.db
      .update(accounts)
      .set({ phone: newPhone() })
      .where(eq(accounts.role, 'operator'))
      .returning();
    const operator = { ...platform.operator, account };
    expect(await codeOf(send(operator, {}, 'purchase'))).toBe('403 403701');
    await verifyName(platform, operator, '示例个人律师事务所');
    expect((await operator.attest('无人审核')).holderVerified).toBe(false);

    const { id: clientId } = await addClient(operator);
    const { id: caseId } = await operator.call('createCaseFile', { name: '示例案', clientId });
    const { id } = await signed(operator, 'purchase', { caseId, clientId, ...(await agentOf(operator)) });
    const order = await atRest(operator, await operator.call('payJudicialOrder', { id }));
    expect(order).toMatchObject({ status: 'submitted', isByOperator: true, cost: 0 });
    await mustMove(handler, 'acceptOrder', order, {
      handlerIds: [handler.account.id],
      confirmsAuthority: true,
    });
    await buy(order);
    const issued = await issue(order);
    const form = textOf(await documentOf(operator, issued, 'apply'));
    expect(form).toContain('其实名信息未经独立核验');
    expect(form).not.toContain('已通过平台实名认证');
    expect(textOf(await documentOf(operator, issued, 'issued'))).toContain('是所用保全平台的运营者');
    expect(await idsIn(operator, 'listAttestations', { caseId })).toHaveLength(STEPS.length);
  },
);
