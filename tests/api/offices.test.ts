// What the operator sets up: offices, their keys, the calendar, and the switch. And the offices' templates.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { judicialOrders } from '../../src/server/modules/judicial/tables';
import { beijingDay } from '../../src/server/time';
import { foundInDatabase, QUICK_CODES } from '../support/accounts';
import { applicationOf, atRest, documentOf, mustMove, OFFICE, openOffices } from '../support/judicial';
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

test('nothing is open before an office has its key', async () => {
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
  expect(await openServices('bare')).toEqual(['notarization', 'seal', 'purchase']);
  await admin.call('updateOffice', { ...OFFICE, id, isOpen: false });
  expect(await openServices('bare')).toEqual([]);
  expect(
    (await admin.call('updateOffice', { ...OFFICE, id, officeName: '改名的公证处' })).fingerprint,
  ).toBeUndefined();
  expect((await admin.send('setOfficeKey', { id: office.id })).status).toBe(404);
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
    wording: '{applicant}的 {count} 份 {unknown}',
    isActive: true,
  };
  expect(await faultyFields(appraisers[0].send('createTemplate', template))).toEqual(['service']);
  const { id } = await notary.call('createTemplate', template);
  expect((await appraisers[0].send('getTemplate', { id })).status).toBe(404);
  const order = await submitted(holder, 'seal', { templateId: id });
  await notary.call('updateTemplate', { ...template, id, wording: '改过', isActive: false });
  expect((await notary.call('getDeskOrder', { id: order.id })).statement).toBe(
    '示例律师事务所的 {count} 份 {unknown}',
  );
  expect(
    await faultyFields(
      holder.send('createJudicialOrder', await applicationOf(holder, 'seal', { templateId: id })),
    ),
  ).toEqual(['templateId']);
});
