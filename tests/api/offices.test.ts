// What the operator sets up: offices, their keys, the calendar, and the switch. And the offices' templates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { accounts } from '../../src/server/modules/accounts';
import { judicialOrders, templates } from '../../src/server/modules/judicial/tables';
import { beijingDay } from '../../src/server/time';
import { foundInDatabase, QUICK_CODES } from '../support/accounts';
import { applicationOf, atRest, documentOf, move, mustMove, OFFICE, openOffices } from '../support/judicial';
import { signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields, OK } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { lacks, shell } from '../support/tools';

const platform = await startPlatform(QUICK_CODES);
const { operator, visitor } = platform;
const { office, notaries, appraisers, applicant, apply, signed, submitted, accepted } =
  await openOffices(platform);
const [notary] = notaries;
const holder = await applicant(0);
const openServices = async (notaryId = 'default') =>
  (await visitor.call('listJudicialServices', { notaryId })).list
    .filter(({ isOpen }) => isOpen)
    .map(({ service }) => service);

test('nothing is open before an office has its key, and the staff to finish an order', async () => {
  await platform.addPlatform({ id: 'bare' });
  const admin = await platform.addAccount({ platformId: 'bare', role: 'operator' });
  const user = await platform.addAccount({ platformId: 'bare' });
  const { id } = await admin.call('createOffice', OFFICE);
  expect(await codeOf(admin.send('createOffice', OFFICE))).toBe('409 409707');
  expect(await openServices('bare')).toEqual([]);
  expect(await codeOf(user.send('createJudicialOrder', await applicationOf(user, 'seal')))).toBe(
    '409 409702',
  );
  await admin.call('setOfficeKey', { id });
  expect(await openServices('bare')).toEqual([]);
  expect(await admin.call('getOffice', { id })).toMatchObject({ staffCount: 0, staffNeeded: 2 });
  await platform.addAccount({ platformId: 'bare', role: 'notary' });
  expect(await openServices('bare')).toEqual(['seal']);
  await platform.addAccount({ platformId: 'bare', role: 'notary' });
  expect(await openServices('bare')).toEqual(['notarization', 'seal', 'purchase']);
  await admin.call('updateOffice', { ...OFFICE, id, isOpen: false });
  expect(await openServices('bare')).toEqual([]);
  expect((await admin.send('setOfficeKey', { id: office.id })).status).toBe(404);
});

test('an order is not paid for once too few staff are left to finish it', async () => {
  const { id } = await signed(holder, 'appraisal');
  const setStatus = (status) =>
    platform.db.update(accounts).set({ status }).where(eq(accounts.id, appraisers[2].account.id));
  await setStatus('disabled');
  expect(await codeOf(holder.send('payJudicialOrder', { id }))).toBe('409 409702');
  await setStatus('active');
});

test('renaming an office removes its key only when that is confirmed', async () => {
  const { id, fingerprint } = office;
  const rename = (officeName, more) => operator.send('updateOffice', { ...OFFICE, id, officeName, ...more });
  expect(await faultyFields(rename('𠮷田公证处'))).toEqual(['removesKey']);
  expect((await rename(` ${OFFICE.officeName} `, { removesKey: true })).body.data.fingerprint).toBe(
    fingerprint,
  );
  const { data } = (await rename('𠮷田公证处', { removesKey: true })).body;
  expect([data.officeName, data.fingerprint]).toEqual(['𠮷田公证处', undefined]);
  expect(await codeOf(rename(OFFICE.officeName))).toBe(OK);
  await operator.call('setOfficeKey', { id });
});

test('with NotarizationService off, notarization is refused at each step and the rest goes on', async () => {
  const [unsigned, unpaid] = [await apply(holder), await signed(holder)];
  await platform.configure({ NotarizationService: false });
  expect(await openServices()).toEqual(['appraisal', 'seal']);
  const attempts = [
    holder.send('createNotarization', await applicationOf(holder, 'notarization')),
    holder.send('createJudicialOrder', await applicationOf(holder, 'purchase')),
    holder.send('sendSignatureCode', { id: unsigned.id }),
    holder.send('payJudicialOrder', { id: unpaid.id }),
  ];
  expect(new Set(await Promise.all(attempts.map(codeOf)))).toEqual(new Set(['409 409701']));
  expect(await codeOf(holder.send('abandonJudicialOrder', { id: unpaid.id, version: unpaid.version }))).toBe(
    OK,
  );
  await platform.configure({ NotarizationService: true });
});

function keyPair(algorithm) {
  const folder = scratchFolder();
  shell(
    `openssl req -x509 -newkey rsa:2048 -nodes -keyout ca.key -out ca.pem -subj /CN=Authority
     openssl req -x509 -newkey ${algorithm} -nodes -keyout own.key -out own.pem -subj /CN=Imported -CA ca.pem -CAkey ca.key`,
    folder,
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return { certificatePem: read('own.pem') + read('ca.pem'), privateKeyPem: read('own.key') };
}

test.skipIf(lacks('openssl', 'pdfsig')).each(['rsa:2048', 'ec -pkeyopt ec_paramgen_curve:P-384'])(
  'an imported key of %s seals, and is never shown',
  async (algorithm) => {
    const [pair, weak] = [keyPair(algorithm), keyPair('rsa:1024')];
    const set = (input) => operator.send('setOfficeKey', { id: office.id, ...input });
    expect(await faultyFields(set({ ...pair, certificatePem: 'nonsense' }))).toEqual(['certificatePem']);
    for (const wrong of [
      weak,
      { certificatePem: pair.certificatePem },
      { ...weak, privateKeyPem: pair.privateKeyPem },
    ])
      expect(await faultyFields(set(wrong))).toEqual(['privateKeyPem']);
    expect(
      (await set({ ...pair, certificatePem: pair.certificatePem + pair.privateKeyPem })).body.data
        .isSelfIssued,
    ).toBe(false);
    expect(String(await visitor.call('downloadOfficeCertificate', { id: office.id }))).toBe(
      pair.certificatePem,
    );
    expect(await foundInDatabase(platform, pair.privateKeyPem.split('\n')[2])).toEqual([]);

    const order = await accepted(holder, 'seal');
    await mustMove(notary, 'approveOrder', order);
    const pdf = await documentOf(holder, await atRest(holder, order), 'issued');
    expect(signaturesOf(pdf)).toEqual([{ signer: 'Imported', isValid: true, isWhole: true }]);
    expect(textOf(pdf)).not.toContain('自行签发');
  },
);

test("the operator's holidays move deadlines, and the queue follows them", async () => {
  const [early, late] = [await submitted(holder, 'seal'), await accepted(holder, 'notarization')];
  const queue = async () => (await notary.call('listDesk')).list.map(({ id }) => id).slice(0, 2);
  expect(await queue()).toEqual([early.id, late.id]);

  await operator.call('setCalendarDays', { firstDay: late.deadline, name: '临时放假' });
  expect((await atRest(holder, late)).deadline > late.deadline).toBe(true);
  expect((await operator.call('listCalendar', { q: '临时' })).list).toEqual([
    { day: late.deadline, name: '临时放假', isWorking: false, isEdited: true },
  ]);
  await operator.call('resetCalendarDay', { day: late.deadline });
  expect((await atRest(holder, late)).deadline).toBe(late.deadline);
  expect(
    await faultyFields(
      operator.send('setCalendarDays', { firstDay: '2027-02-05', lastDay: '2027-02-04', name: '春节' }),
    ),
  ).toEqual(['lastDay']);
  expect(
    await faultyFields(operator.send('setCalendarDays', { firstDay: '2027-02-30', name: '春节' })),
  ).toEqual(['firstDay']);

  await platform.db
    .update(judicialOrders)
    .set({ acceptedOn: '2025-09-26' })
    .where(eq(judicialOrders.id, late.id));
  await operator.call('setCalendarDays', { firstDay: beijingDay(), name: '今天' });
  // Sunday 28 September and Saturday 11 October were working days, and 1 to 8 October were not.
  expect(await atRest(holder, late)).toMatchObject({ deadline: '2025-10-23', isOverdue: true });
  expect(await queue()).toEqual([late.id, early.id]);
});

test('an office edits its own templates, and an order keeps the one that it was made with', async () => {
  const template = {
    service: 'seal',
    name: '新事项',
    notice: '告知',
    wording: '{applicant}的 {count} 份',
    isActive: true,
  };
  for (const [field, value] of Object.entries({
    wording: '{unknown}',
    notice: '致｛申请人｝',
    name: '{count}',
    questions: ['{applicant}是谁？'],
  }))
    expect(await faultyFields(notary.send('createTemplate', { ...template, [field]: value }))).toEqual([
      field,
    ]);
  expect(await faultyFields(appraisers[0].send('createTemplate', template))).toEqual(['service']);
  const { id } = await notary.call('createTemplate', template);
  expect((await appraisers[0].send('getTemplate', { id })).status).toBe(404);
  const order = await submitted(holder, 'seal', { templateId: id });
  await notary.call('updateTemplate', { ...template, id, wording: '改过', isActive: false });
  expect((await notary.call('getDeskOrder', { id: order.id })).statement).toBe('示例律师事务所的 {count} 份');
  expect(
    await faultyFields(
      holder.send('createJudicialOrder', await applicationOf(holder, 'seal', { templateId: id })),
    ),
  ).toEqual(['templateId']);
  await platform.db
    .update(templates)
    .set({ isActive: true, wording: '{unknown}' })
    .where(eq(templates.id, id));
  const { body } = await holder.send(
    'createJudicialOrder',
    await applicationOf(holder, 'seal', { templateId: id }),
  );
  expect(body.fieldErrors).toMatchObject([
    { field: 'templateId', message: expect.stringContaining('{unknown}') },
  ]);
  await notary.call('updateTemplate', { ...template, id, isActive: false });
});

test('a paid official-seal order with an unknown placeholder follows its corrected template', async () => {
  const [notary] = notaries;
  const template = { service: 'seal', name: '旧事项', notice: '告知', wording: '原文', isActive: true };
  const { id } = await notary.call('createTemplate', template);
  const [stuck, sound] = [
    await accepted(holder, 'seal', { templateId: id }),
    await accepted(holder, 'seal', { templateId: id }),
  ];
  await platform.db.update(judicialOrders).set({ wording: '{机构}' }).where(eq(judicialOrders.id, stuck.id));
  expect(await codeOf(move(notary, 'approveOrder', stuck))).toBe('409 409712');
  await notary.call('updateTemplate', { ...template, id, wording: '改正', isActive: false });
  expect((await mustMove(notary, 'approveOrder', stuck)).statement).toBe('改正');
  expect((await notary.call('getDeskOrder', { id: sound.id })).statement).toBe('原文');
});

test.skipIf(lacks('pdftotext'))(
  "placeholders are filled wherever they stand, and an applicant's braces stay text",
  async () => {
    const [first, second, reviewer] = appraisers;
    const { id: templateId } = await first.call('createTemplate', {
      ...{ service: 'appraisal', name: '有空白的事项', isActive: true },
      notice: '告知{applicant}：共{count}份。',
      wording: '用途：{purpose}。使用{工具}检验。',
    });
    const order = await accepted(holder, 'appraisal', {
      templateId,
      answers: [],
      purpose: '查明 /item/{id} 和 {count}',
    });
    expect(textOf(await documentOf(holder, order, 'commission'))).toContain('告知示例律师事务所：共1份。');

    const { statement } = await first.call('getDeskOrder', { id: order.id });
    const draft = (more) =>
      move(first, 'draftDocument', order, {
        statement: statement.replace('{工具}', '软件'),
        practiceNo: 'A',
        ...more,
      });
    expect(await faultyFields(draft({ statement, conclusion: '无' }))).toEqual(['statement']);
    for (const blank of ['{cuont}', '{file count}', '{order.no}', '{工具/版本}', '｛请填写：工具、型号｝'])
      expect(await faultyFields(draft({ conclusion: `${blank}份` }))).toEqual(['conclusion']);
    expect(await faultyFields(move(first, 'refuseOrder', order, { reason: '{count}份均不符' }))).toEqual([
      'reason',
    ]);
    await draft({ conclusion: '{applicant}的{count}份、｛ Count ｝份、{{count}}份、${count}份含 {"a":1}。' });
    await mustMove(second, 'cosignOpinion', order, { practiceNo: 'B' });
    await mustMove(reviewer, 'approveOrder', order);
    const text = textOf(await documentOf(holder, await atRest(holder, order), 'issued'));
    expect(text).toContain('用途：查明/item/{id}和{count}。使用软件检验。');
    expect(text).toContain('示例律师事务所的1份、1份、1份、1份含{"a":1}。');
  },
);
