// An order's way from the application to its end, with the money at each turn.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { accounts } from '../../src/server/modules/accounts/tables';
import { attestations } from '../../src/server/modules/evidence/tables';
import { eraseClosedAccounts, purgeDeleted } from '../../src/server/privacy/personal-data';
import {
  CREDIT_CODE,
  foundInDatabase,
  ID_NUMBER,
  newPhone,
  otherThan,
  PASSWORD,
  pictureOf,
  QUICK_CODES,
  registerHolder,
} from '../support/accounts';
import {
  applicationOf,
  atRest,
  documentOf,
  FEES,
  GOODS,
  move,
  mustMove,
  openOffices,
  STEPS,
  verifyName,
} from '../support/judicial';
import { balanceOf, INVOICE_FILE, openShop, spend, tally } from '../support/money';
import { trustOf, unpack, verify } from '../support/package';
import { pagesOf, pictureOfPage, signaturesOf, textOf } from '../support/pdf';
import { bundleOf, shareOf, volumesIn } from '../support/bundles';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, eventsOf, faultyFields, OK } from '../support/replies';
import { lacks } from '../support/tools';

const platform = await startPlatform(QUICK_CODES);
const shop = await openShop(platform, FEES);
const { notaries, appraisers, applicant, apply, signatureFor, signed, submitted, accepted, step, reviewing } =
  await openOffices(platform, shop);
const [handler, approver] = notaries;
const withPdfs = test.skipIf(lacks('pdfsig'));
const itemsOf = async (client, { id }) => (await client.call('listOrderItems', { id })).list;
const abandon = async (holder, order) =>
  holder.send('abandonJudicialOrder', { id: order.id, version: (await atRest(holder, order)).version });

function damage({ files }) {
  const [{ id, bytes }] = files;
  writeFileSync(join(platform.settings.YINZHENG_DATA, 'blobs', id.slice(0, 2), id), 'x'.repeat(bytes));
}

describe('an application', async () => {
  const holder = await applicant();
  const send = async (more, service = 'notarization') =>
    holder.send('createJudicialOrder', await applicationOf(holder, service, more));

  test("is refused without a verified name, and for evidence that is another's, a bare digest or deleted", async () => {
    const unverified = await platform.addAccount();
    const theirs = await applicationOf(unverified, 'notarization');
    expect(await codeOf(unverified.send('createNotarization', theirs))).toBe('403 403701');

    const [good, deleted] = [await holder.attest('good'), await holder.attest('deleted')];
    const digest = await holder.settled((await spend(holder)).body.data.id);
    await holder.call('deleteAttestation', { id: deleted.id });
    const refusals = [];
    for (const id of [theirs.attestationIds[0], digest.id, deleted.id])
      refusals.push(await codeOf(send({ attestationIds: [good.id, id] })));
    expect(refusals).toEqual(['404 404301', '409 409310', '409 409311']);
    expect((await holder.call('listEligibleEvidence')).list.map(({ id }) => id)).toEqual([good.id]);
    expect((await holder.call('listJudicialOrders')).total).toBe(0);
    expect(await codeOf(holder.send('deleteAttestation', { id: good.id }))).toBe(OK);
  });

  test.each([
    [{ answers: [] }, 'notarization', ['answers']],
    [{ attestationIds: undefined }, 'seal', ['attestationIds']],
    [{ delivery: 'paper' }, 'notarization', ['addressId']],
    [{ agentName: '李四' }, 'notarization', ['agentIdcard', 'attorneyId']],
    [{ budget: 1 }, 'appraisal', ['budget']],
    [{ budget: undefined, shop: undefined }, 'purchase', ['shop', 'budget']],
    [{ service: 'seal' }, 'notarization', ['templateId']],
  ])('with %j for %s names the faulty fields', async (more, service, fields) => {
    expect(await faultyFields(send(more, service))).toEqual(fields);
  });

  test('holds its evidence until it is changed or abandoned, and any one order is enough', async () => {
    const [first, second] = [await holder.attest('first'), await holder.attest('second')];
    const remove = ({ id }) => codeOf(holder.send('deleteAttestation', { id }));
    const order = await apply(holder, 'notarization', { attestationIds: [first.id] });
    const other = await apply(holder, 'seal', { attestationIds: [second.id] });
    expect((await holder.send('deleteAttestation', { id: first.id })).body.errorMessage).toContain(order.no);
    await holder.call('changeJudicialOrder', {
      id: order.id,
      ...(await applicationOf(holder, 'notarization', { attestationIds: [second.id] })),
    });
    await abandon(holder, other);
    expect([await remove(first), await remove(second)]).toEqual([OK, '409 409309']);
    await abandon(holder, order);
    expect(await remove(second)).toBe(OK);
  });

  test('and a deletion at once never both succeed', async () => {
    for (let round = 0; round < 5; round++) {
      const input = await applicationOf(holder, 'seal');
      const codes = await Promise.all(
        [
          holder.send('createJudicialOrder', input),
          holder.send('deleteAttestation', { id: input.attestationIds[0] }),
        ].map(codeOf),
      );
      expect(tally(codes)[OK]).toBe(1);
    }
  });

  withPdfs(
    'fills four documents, keeps its materials through a change, and stores no number in clear',
    async () => {
      const upload = async (content) => (await holder.call('uploadMaterial', { content })).id;
      expect((await holder.send('uploadMaterial', { content: '<html>' })).status).toBe(400);
      const agent = {
        agentName: '李四',
        agentIdcard: ID_NUMBER,
        attorneyId: await upload(await pictureOf()),
      };
      const input = await applicationOf(holder, 'notarization', {
        ...agent,
        materials: [{ fileId: await upload(INVOICE_FILE), name: '商标注册证.pdf' }],
      });
      const { id } = await holder.call('createNotarizationAlias', input);
      const order = await holder.call('changeJudicialOrder', { ...input, id, purpose: '改过的用途' });
      expect(order.documents.map(({ name }) => name)).toEqual(['授权委托书.jpg', '商标注册证.pdf']);
      expect((await holder.call('getJudicialOrderAlias', { id })).purpose).toBe('改过的用途');
      await platform.sweepBlobs();
      expect(await holder.call('downloadOrderDocument', { id: order.documents[1].id })).toEqual(INVOICE_FILE);

      expect(Object.keys(await holder.call('getOrderForms', { id }))).toEqual([
        'apply',
        'acceptance',
        'inform',
        'inquiry',
      ]);
      const read = async (kind) => textOf(await holder.call('downloadOrderForm', { id, kind }));
      const [item] = await itemsOf(holder, order);
      const form = await read('apply');
      for (const part of [
        '改过的用途',
        CREDIT_CODE,
        ID_NUMBER,
        '商标注册证.pdf',
        item.manifestSha256,
        '尚未签署',
      ])
        expect(form).toContain(part);
      expect(await read('acceptance')).toContain('不表示申请已被受理');
      expect(await read('inform')).toContain('有权申请承办人员回避');
      expect(await read('inquiry')).toContain(`${input.answers[0].question}答：没有`);
      expect(await foundInDatabase(platform, ID_NUMBER, CREDIT_CODE)).toEqual([]);
    },
  );

  withPdfs('is signed only with ink, the code of that order, and the version that was read', async () => {
    const [order, other] = [await apply(holder), await apply(holder)];
    const sign = (input) => holder.send('signJudicialOrder', input);
    const drawn = (png) => `data:image/png;base64,${png.toString('base64')}`;
    expect(await codeOf(holder.send('payJudicialOrder', { id: order.id }))).toBe('409 409703');
    const signature = await signatureFor(holder, order);
    expect(await faultyFields(sign({ ...signature, drawing: drawn(await pictureOf('#fff')) }))).toEqual([
      'drawing',
    ]);
    expect(await faultyFields(sign({ ...signature, drawing: drawn(Buffer.from('no picture')) }))).toEqual([
      'drawing',
    ]);
    expect(await faultyFields(sign({ ...signature, smsCode: otherThan(signature.smsCode) }))).toEqual([
      'smsCode',
    ]);
    expect(await faultyFields(sign({ ...signature, id: other.id }))).toEqual(['smsCode']);

    const { version } = await holder.call('changeJudicialOrder', {
      id: order.id,
      ...(await applicationOf(holder, 'notarization')),
    });
    expect(await codeOf(sign(signature))).toBe('409 409704');
    const drawing = drawn(
      await sharp(await pictureOf())
        .extend({ top: 9, left: 9, background: 'white' })
        .png()
        .toBuffer(),
    );
    expect(tally(await atOnce(3, () => codeOf(sign({ ...signature, version, drawing }))))[OK]).toBe(1);
    const { status, documents } = await atRest(holder, order);
    expect([status, documents.length]).toEqual(['unpaid', 4]);
    for (const { id } of documents)
      expect(signaturesOf(await holder.call('downloadOrderDocument', { id }))).toMatchObject([
        { isValid: true, isWhole: true },
      ]);
  });

  test('takes a long screenshot at its full size, and a padded PDF but not a cut one', async () => {
    const upload = (content) => holder.send('uploadMaterial', { content });
    expect([
      await codeOf(upload(Buffer.concat([INVOICE_FILE, Buffer.alloc(5000)]))),
      (await upload(INVOICE_FILE.subarray(0, 15))).status,
    ]).toEqual([OK, 400]);
    const { id: fileId } = (
      await upload(
        await sharp(await pictureOf())
          .resize(400, 9000)
          .toBuffer(),
      )
    ).body.data;
    const order = await apply(holder, 'seal', { materials: [{ fileId, name: '聊天.png' }] });
    expect((await sharp(await documentOf(holder, order, 'material')).metadata()).height).toBe(9000);
  });

  test('under a name that cannot be drawn gets no seal, and says to sign by hand', async () => {
    expect((await holder.call('getApplicantSeal')).imgUrl).toMatch(/^data:image\/png/);
    expect(await codeOf((await applicant(0, '𪚥示例公司')).send('getApplicantSeal'))).toBe('409 409708');
  });
});

describe('paying', () => {
  test('takes the quoted price once, however often it is clicked', async () => {
    const holder = await applicant();
    const { id } = await signed(holder);
    await shop.setPrices({ notarization: 99_999 });
    const codes = await atOnce(6, () => codeOf(holder.send('payJudicialOrder', { id })));
    await shop.setPrices(FEES);
    expect(tally(codes)).toEqual({ [OK]: 1, '409 409703': 5 });
    expect(await balanceOf(holder)).toEqual([80_000, 20_000]);
    expect((await atRest(holder, { id })).events.map((event) => event.move)).toEqual([
      'apply',
      'sign',
      'pay',
      'pass',
    ]);
  });

  test('with a short balance holds nothing, and the office sees nothing', async () => {
    const holder = await applicant(45_000);
    const { id } = await signed(holder, 'purchase');
    const { status, body } = await holder.send('payJudicialOrder', { id });
    expect([status, body.errorMessage]).toEqual([402, expect.stringContaining('¥450.00')]);
    expect(await balanceOf(holder)).toEqual([45_000, 0]);
    expect((await handler.send('getDeskOrder', { id })).status).toBe(404);
  });

  test("uses a package, and a sub-account's order is the main account's", async () => {
    const holder = await applicant();
    const offer = await shop.offer({ service: 'seal', quantity: 1 });
    await holder.call('buyPackage', { id: offer.id, price: offer.price });
    const sub = await platform.addAccount({
      role: 'subAccount',
      parentId: holder.account.id,
      displayName: '助理',
      phone: newPhone(),
    });
    const order = await submitted(sub, 'seal');
    expect(await balanceOf(holder)).toEqual([99_700, 0]);
    expect((await holder.call('listJudicialOrders')).list).toMatchObject([
      { id: order.id, applicantName: '示例律师事务所', actorName: '助理' },
    ]);
    expect((await abandon(holder, order)).body.data.cost).toBe(0);
    await submitted(holder, 'seal');
    expect(await balanceOf(holder)).toEqual([99_700, 0]);
  });

  withPdfs(
    'by a package keeps what the office keeps, and returns the rest at what the unit cost',
    async () => {
      const holder = await applicant();
      const offer = await shop.offer({ service: 'seal', quantity: 3, price: 12_000 });
      await holder.call('buyPackage', { id: offer.id, price: offer.price });
      const refuse = async (keptFee) =>
        mustMove(handler, 'refuseOrder', await accepted(holder, 'seal'), { reason: '理由', keptFee });
      const standing = async () => {
        const { available, rewards } = await holder.call('getBalance');
        return [available, rewards, (await holder.call('listOwnedPackages')).list[0].remaining];
      };

      expect((await refuse(0)).cost).toBe(0);
      expect(await standing()).toEqual([88_000, 0, 3]);
      // A fifth of the fee of 50 yuan is kept, so four fifths of a unit of 40 yuan return.
      const refused = await refuse(1000);
      expect(refused).toMatchObject({ cost: 1000, returned: 3200 });
      expect(await standing()).toEqual([91_200, 3200, 2]);
      expect(textOf(await documentOf(holder, await atRest(holder, refused), 'refusal'))).toMatch(
        /实收¥10.00.*按套餐的实际单价折算/,
      );
      expect((await abandon(holder, await accepted(holder, 'seal'))).body.data).toMatchObject({
        cost: 2000,
        returned: 2400,
      });
      expect((await refuse(5000)).cost).toBe(5000);
      expect(await standing()).toEqual([93_600, 5600, 0]);
      expect((await platform.operator.call('reconcile')).isBalanced).toBe(true);
    },
  );

  test('online follows its flags, and a second payment stays in the balance', async () => {
    const holder = await applicant(0);
    const { id } = await signed(holder, 'seal');
    const recharges = [];
    for (const type of ['notaryAlipay', 'notaryWechat']) {
      expect(await faultyFields(holder.send('payJudicialOrderOnline', { id, type }))).toEqual(['type']);
      await platform.configure({ [type]: true });
      recharges.push(await holder.call('payJudicialOrderOnline', { id, type }));
      expect((await holder.call('payJudicialOrderOnline', { id, type })).id).toBe(recharges.at(-1).id);
    }
    for (const recharge of recharges) {
      const { url } = await holder.call('getPaymentLink', { id: recharge.id });
      await fetch(url, { method: 'POST', redirect: 'manual' });
    }
    await vi.waitFor(
      async () =>
        expect(JSON.stringify(await holder.call('listMessages'))).toContain('did not pay for the order'),
      { timeout: 60_000 },
    );
    expect((await atRest(holder, { id })).status).toBe('submitted');
    expect(await balanceOf(holder)).toEqual([5000, 5000]);
  });

  test('for evidence that fails its verification returns everything, and names it', async () => {
    const holder = await applicant();
    const [good, bad] = [await holder.attest('good'), await holder.attest('bad')];
    damage(bad);
    const order = await submitted(holder, 'seal', { attestationIds: [good.id, bad.id] });
    expect([order.status, order.events.at(-1).note]).toEqual(['failedCheck', bad.no]);
    expect(await balanceOf(holder)).toEqual([100_000, 0]);
    expect((await eventsOf(holder, good.id)).slice(2)).toEqual(
      expect.arrayContaining(['submitted', 'withdrawn']),
    );
  });
});

describe('the office', () => {
  withPdfs('notarizes in two hands, numbers without a gap, and posts the paper', async () => {
    const holder = await applicant();
    const { id: addressId } = await holder.call('createAddress', {
      recipient: '收件人',
      phone: '13900000000',
      regionId: '330106',
      street: '示例路 2 号',
    });
    const orders = [await reviewing(holder, { delivery: 'paper', addressId }), await reviewing(holder)];
    for (const kind of ['apply', 'acceptance'])
      expect(textOf(await documentOf(holder, orders[0], kind))).toContain(
        '服务费¥200.00邮寄费¥20.00合计¥220.00',
      );
    expect(await codeOf(move(handler, 'approveOrder', orders[0]))).toBe('403 403702');
    expect((await appraisers[2].send('approveOrder', { id: orders[0].id, version: 0 })).status).toBe(404);
    expect(textOf(await approver.call('previewDocument', { id: orders[0].id }))).toContain('不具有任何效力');
    await mustMove(approver, 'sendDraftBack', orders[1], { reason: '内部意见' });
    orders[1] = await mustMove(handler, 'draftDocument', orders[1], { statement: '第二稿' });
    expect(JSON.stringify([await atRest(holder, orders[1]), await holder.call('listMessages')])).not.toMatch(
      /内部意见|第二稿/,
    );

    const codes = await atOnce(6, (index) =>
      codeOf(approver.send('approveOrder', { id: orders[index % 2].id, version: orders[index % 2].version })),
    );
    expect(tally(codes)).toEqual({ [OK]: 2, '409 409703': 4 });
    const [paper, electronic] = [await atRest(holder, orders[0]), await atRest(holder, orders[1])];
    expect([paper.status, electronic.status]).toEqual(['posting', 'issued']);
    expect([paper, electronic].map(({ registerNo }) => registerNo.slice(6)).sort()).toEqual([
      '示例证字第1号',
      '示例证字第2号',
    ]);
    expect(
      await mustMove(approver, 'postOrder', paper, { carrier: 'EMS', trackingNo: '１２３ 456' }),
    ).toMatchObject({ status: 'issued', trackingNo: '123456' });
    expect(await balanceOf(holder)).toEqual([58_000, 0]);

    const pdf = await documentOf(holder, electronic, 'issued');
    expect(signaturesOf(pdf)).toEqual([{ signer: '示例市公证处', isValid: true, isWhole: true }]);
    for (const part of [electronic.registerNo, '第二稿', '公证员甲', '自行签发'])
      expect(textOf(pdf)).toContain(part);
    const [item] = await itemsOf(holder, electronic);
    expect(await codeOf(holder.send('deleteAttestation', { id: item.attestationId }))).toBe('409 409309');
    const entries = await unpack(await holder.call('downloadOrderFile', { id: electronic.id }));
    expect(entries['006-公证书.pdf']).toEqual(pdf);
    expect((await verify(entries[`packages/${item.no}.zip`], await trustOf(platform))).verdict).toBe(
      'verified',
    );
    expect((await approver.call('listDesk', { isRegistered: true })).total).toBe(2);

    const exhibits = [{ attestationId: item.attestationId, name: '证据', proves: '事实' }];
    const { id } = await holder.call('createBundle', {
      name: '案',
      party: '原告',
      partMegabytes: 3,
      exhibits,
    });
    const bundle = await unpack(await holder.call('downloadBundle', { id }));
    expect(bundle[`documents/公证书-${electronic.no}.pdf`]).toEqual(pdf);
    expect(textOf(bundle['1-证据目录.pdf'])).toContain(`另见${electronic.registerNo}公证书`);

    // It can be an exhibit itself. If its original is left out, it does not come along with its evidence.
    const { list } = await holder.call('listIssuedDocuments');
    expect(list).toContainEqual({ orderId: electronic.id, name: `${electronic.registerNo} 公证书` });
    exhibits.push({ orderId: electronic.id, name: '公证书', proves: '经过公证', withoutOriginal: true });
    await holder.call('updateBundle', { id, name: '案', party: '原告', partMegabytes: 3, exhibits });
    const withDocument = await unpack(await holder.call('downloadBundle', { id }));
    expect(textOf(withDocument['分项证据/证据02-公证书.pdf'])).toContain(pagesOf(pdf)[0]);
    expect(withDocument[`documents/公证书-${electronic.no}.pdf`]).toBeUndefined();
    const stranger = await platform.addAccount();
    expect((await stranger.send('listExhibitPages', { id: electronic.id })).status).toBe(404);
  });

  test('lets one of two members of staff act, or the applicant', async () => {
    const holder = await applicant();
    const { id, version } = await submitted(holder, 'seal');
    const accepting = notaries.map((notary) =>
      notary.send('acceptOrder', { id, version, handlerIds: [notary.account.id] }),
    );
    expect(tally(await Promise.all(accepting.map(codeOf)))).toEqual({ [OK]: 1, '409 409703': 1 });

    const now = await atRest(holder, { id });
    const ending = [
      holder.send('abandonJudicialOrder', { id, version: now.version }),
      ...notaries.map((notary) =>
        notary.send('refuseOrder', { id, version: now.version, reason: '不属于业务范围' }),
      ),
    ];
    expect(tally(await Promise.all(ending.map(codeOf)))).toEqual({ [OK]: 1, '409 409703': 2 });
    const { status, cost } = await atRest(holder, { id });
    expect(cost).toBe(status === 'abandoned' ? 2000 : 0);
    expect(await balanceOf(holder)).toEqual([100_000 - cost, 0]);
  });

  test('does not act on an order that changed since it was read, and keeps its share of one that is abandoned', async () => {
    const holder = await applicant();
    const order = await accepted(holder, 'notarization');
    expect(
      await faultyFields(move(approver, 'assignOrder', order, { handlerIds: [appraisers[0].account.id] })),
    ).toEqual(['handlerIds']);
    await mustMove(approver, 'assignOrder', order, { handlerIds: [approver.account.id] });
    expect(
      await codeOf(handler.send('refuseOrder', { id: order.id, version: order.version, reason: '迟了' })),
    ).toBe('409 409704');
    expect(await codeOf(move(handler, 'draftDocument', order, { statement: '不是我的' }))).toBe('403 403702');
    expect((await approver.call('listDesk', { isMine: true, q: order.no })).total).toBe(1);
    expect((await handler.call('listDesk', { isMine: true, q: order.no })).total).toBe(0);
    expect((await abandon(holder, order)).body.data).toMatchObject({
      status: 'abandoned',
      cost: 8000,
      returned: 12_000,
    });
    expect(await balanceOf(holder)).toEqual([92_000, 0]);
  });

  withPdfs('asks for more, talks, and refuses in writing', async () => {
    const holder = await applicant();
    const order = await submitted(holder);
    expect(await faultyFields(move(handler, 'refuseOrder', order, { reason: '理由', keptFee: 1 }))).toEqual([
      'keptFee',
    ]);
    expect(
      (await mustMove(handler, 'askForMore', order, { reason: '请补充权属证明' })).deadline,
    ).toBeUndefined();
    await holder.call('writeOnOrder', { id: order.id, note: '明天补' });
    const supplement = (attestationIds) =>
      holder.send('supplementJudicialOrder', { id: order.id, note: '已补充', attestationIds });
    expect(await faultyFields(supplement([(await itemsOf(holder, order))[0].attestationId]))).toEqual([
      'attestationIds',
    ]);
    await supplement([(await holder.attest('more')).id]);
    await mustMove(handler, 'acceptOrder', order, { handlerIds: [handler.account.id] });
    expect((await itemsOf(handler, order)).map(({ verdict }) => verdict)).toEqual(['verified', 'verified']);

    await mustMove(approver, 'refuseOrder', order, { reason: '申请人与事项没有利害关系', keptFee: 1500 });
    const notice = await documentOf(holder, await atRest(holder, order), 'refusal');
    expect(signaturesOf(notice)).toMatchObject([{ isValid: true }]);
    expect(textOf(notice)).toMatch(/申请人与事项没有利害关系.*实收¥15.00/);
    expect(await balanceOf(holder)).toEqual([98_500, 0]);
    expect(JSON.stringify(await holder.call('listMessages'))).toContain('请补充权属证明');
  });

  test('reads evidence only through an order that holds it, and leaves a custody event', async () => {
    const holder = await applicant();
    const order = await submitted(holder, 'appraisal');
    const [{ id, attestationId }] = await itemsOf(holder, order);
    const read = (staff) => codeOf(staff.send('getAttestation', { id: attestationId }));
    expect([await read(appraisers[0]), (await handler.send('examineOrderItem', { id })).status]).toEqual([
      '404 404301',
      404,
    ]);
    const { checks } = await appraisers[0].call('examineOrderItem', { id });
    expect(new Set(checks.map(({ status }) => status))).toEqual(new Set(['passed']));
    expect([await read(appraisers[0]), await read(appraisers[1])]).toEqual([OK, '404 404301']);
    expect(JSON.stringify((await holder.call('getAttestation', { id: attestationId })).custody)).toContain(
      '鉴定人甲',
    );
    await abandon(holder, order);
    await appraisers[0].send('examineOrderItem', { id });
    expect(await read(appraisers[0])).toBe('404 404301');
  });

  withPdfs('appraises with two signers and a reviewer', async () => {
    const holder = await applicant();
    const [first, second, reviewer] = appraisers;
    const waiting = await submitted(holder, 'appraisal');
    expect(
      await faultyFields(move(first, 'acceptOrder', waiting, { handlerIds: [first.account.id] })),
    ).toEqual(['handlerIds']);
    const order = await accepted(holder, 'appraisal');
    const extended = await mustMove(first, 'extendOrder', order, { reason: '数据量大' });
    expect([order.workingDays, extended.workingDays, extended.deadline > order.deadline]).toEqual([
      30,
      60,
      true,
    ]);
    expect((await move(second, 'extendOrder', order, { reason: '再延' })).status).toBe(403);
    expect(await faultyFields(move(first, 'draftDocument', order, { statement: '过程' }))).toEqual([
      'conclusion',
    ]);
    await mustMove(first, 'draftDocument', order, {
      statement: '过程',
      conclusion: '未发现改动。',
      practiceNo: 'A-1',
    });
    for (const staff of [first, reviewer])
      expect(await codeOf(move(staff, 'cosignOpinion', order, { practiceNo: 'X' }))).toBe('403 403702');
    expect(await faultyFields(move(second, 'cosignOpinion', order, { practiceNo: 'A-1' }))).toEqual([
      'practiceNo',
    ]);
    await mustMove(second, 'cosignOpinion', order, { practiceNo: 'B-2' });
    expect(await codeOf(move(second, 'approveOrder', order))).toBe('403 403702');
    await mustMove(reviewer, 'approveOrder', order);
    const opinion = await documentOf(holder, await atRest(holder, order), 'issued');
    expect(signaturesOf(opinion)).toEqual([{ signer: '示例司法鉴定所', isValid: true, isWhole: true }]);
    expect(textOf(opinion)).toMatch(
      /示例鉴字第1号.*未发现改动。.*鉴定人甲.*A-1.*鉴定人乙.*B-2.*复核人鉴定人丙/,
    );
  });

  withPdfs('countersigns a certificate, and leaves its first signature valid', async () => {
    const holder = await applicant();
    const order = await accepted(holder, 'seal');
    await mustMove(handler, 'approveOrder', order);
    const pdf = await documentOf(holder, await atRest(holder, order), 'countersigned');
    expect((await atRest(holder, order)).registerNo).toContain('示例证字（核验）第1号');
    const original = await holder.call('downloadCertificate', {
      id: (await itemsOf(holder, order))[0].attestationId,
    });
    expect(pdf.subarray(0, original.length).equals(original)).toBe(true);
    expect(signaturesOf(pdf)).toMatchObject([
      { isValid: true },
      { signer: '示例市公证处', isValid: true, isWhole: true },
    ]);

    // A bundle's annex has it in place of the plain one, with the office's stamp.
    const [{ attestationId }] = await itemsOf(holder, order);
    const { id } = await holder.call('createBundle', bundleOf([{ id: attestationId }]));
    const entries = await unpack(await holder.call('downloadBundle', { id }));
    const [volume] = volumesIn(entries);
    expect(pagesOf(volume)[2]).toContain('经机构加盖印章的保全证书');
    const corner = sharp(pictureOfPage(volume, 3, 72)).extract({
      left: 440,
      top: 100,
      width: 110,
      height: 110,
    });
    expect(await shareOf([213, 60, 55], await corner.toBuffer())).toBeGreaterThan(0.02);
    expect(Object.values(entries)).toContainEqual(pdf);
  });

  withPdfs('counts the items as they are at the end, and stops at a revoked verification', async () => {
    const holder = await applicant();
    const order = await accepted(holder, 'notarization');
    await mustMove(handler, 'draftDocument', order, {
      statement: (await atRest(handler, order, 'getDeskOrder')).statement,
    });
    await mustMove(approver, 'sendDraftBack', order, { reason: '材料不足' });
    await mustMove(handler, 'askForMore', order, { reason: '材料不足' });
    await holder.call('supplementJudicialOrder', {
      id: order.id,
      note: '补充',
      attestationIds: [(await holder.attest('more')).id],
    });
    await mustMove(handler, 'draftDocument', order, {
      statement: (await atRest(handler, order, 'getDeskOrder')).statement,
    });
    expect(textOf(await approver.call('previewDocument', { id: order.id }))).toContain('附件所列2份');

    await platform.operator.call('revokeVerification', { id: holder.verificationId, reason: '执照有假' });
    expect(await codeOf(move(approver, 'approveOrder', order))).toBe('409 409711');
    expect(await codeOf(move(approver, 'refuseOrder', order, { reason: '身份不实' }))).toBe(OK);
  });

  test('cannot approve evidence that has failed a new verification', async () => {
    const holder = await applicant();
    const evidence = await holder.attest('decays');
    const order = await accepted(holder, 'seal', { attestationIds: [evidence.id] });
    damage(evidence);
    await handler.call('recheckOrder', { id: order.id });
    expect(await codeOf(move(handler, 'approveOrder', order))).toBe('409 409705');
  });
});

describe('a purchase', () => {
  withPdfs('goes step by step, and returns the unspent budget', async () => {
    const holder = await applicant();
    const earlier = await handler.attest(await pictureOf(), 'earlier.png');
    const order = await accepted(holder, 'purchase');
    expect(await balanceOf(holder)).toEqual([10_000, 90_000]);
    expect(await codeOf(step(order, 'receive'))).toBe('409 409703');
    expect(await codeOf(step(order, 'order', { attestationIds: [(await holder.attest('mine')).id] }))).toBe(
      '404 404301',
    );
    for (const { id } of [earlier, await handler.attest('no picture')])
      expect(await faultyFields(step(order, 'order', { attestationIds: [id] }))).toEqual(['attestationIds']);
    await step(order, 'order');
    expect(await codeOf(abandon(holder, order))).toBe('409 409703');
    for (const spent of [undefined, GOODS.budget + 1])
      expect(await faultyFields(step(order, 'payGoods', { spent }))).toEqual(['spent']);
    for (const name of STEPS.slice(1))
      expect(await codeOf(step(order, name, { spent: name === 'sealGoods' ? 12_990 : 1299 }))).toBe(OK);
    expect(await balanceOf(holder)).toEqual([47_010, 40_000]);

    expect(
      await faultyFields(move(approver, 'assignOrder', order, { handlerIds: [approver.account.id] })),
    ).toEqual(['handlerIds']);
    const third = await platform.addAccount({ role: 'notary' });
    await mustMove(approver, 'assignOrder', order, { handlerIds: [approver.account.id] });
    await mustMove(approver, 'draftDocument', order, { statement: '兹证明购买过程。' });
    expect(await codeOf(move(handler, 'approveOrder', order))).toBe('403 403702');
    await mustMove(third, 'approveOrder', order);
    const issued = await atRest(holder, order);
    expect(issued).toMatchObject({ status: 'issued', cost: 52_990, returned: 37_010 });
    expect(await balanceOf(holder)).toEqual([47_010, 0]);
    expect(textOf(await documentOf(holder, issued, 'issued'))).toMatch(
      /¥129.90.*下单.*付款.*收货.*开箱.*封存/,
    );
    const items = await itemsOf(holder, order);
    expect(items.map((item) => item.step)).toEqual(STEPS);
    const entries = await unpack(await holder.call('downloadOrderFile', { id: order.id }));
    for (const { no } of items)
      expect((await verify(entries[`packages/${no}.zip`], await trustOf(platform))).verdict).toBe('verified');
  });

  test('that is ended half way costs what the goods did', async () => {
    const holder = await applicant();
    const order = await accepted(holder, 'purchase');
    await step(order, 'order');
    await step(order, 'payGoods', { spent: 30_000 });
    await mustMove(handler, 'refuseOrder', order, { reason: '卖家未发货，已退部分货款', spent: 800 });
    expect(await balanceOf(holder)).toEqual([99_200, 0]);
  });
});

test("an account closes only when its orders have ended, and the office's file stays", async () => {
  const registered = await registerHolder(platform);
  const holder = await verifyName(platform, {
    ...registered,
    account: { ...registered.account, phone: registered.phone },
  });
  await shop.recharge(holder, FEES.seal);
  const unsent = await apply(holder, 'notarization', { purpose: '从未提交' });
  const order = await accepted(holder, 'seal');
  await mustMove(handler, 'approveOrder', order);
  const issued = await atRest(holder, order);
  const close = () => codeOf(holder.send('closeAccount', { currentPassword: PASSWORD }));
  expect(await close()).toBe('409 409710');
  await abandon(holder, unsent);
  const { url } = await holder.call('requestExport', { currentPassword: PASSWORD });
  const exported = await unpack(await (await fetch(platform.url + url)).arrayBuffer());
  expect(JSON.parse(exported[`judicial/${order.no}/order.json`]).registerNo).toBe(issued.registerNo);
  expect(await close()).toBe(OK);

  await platform.db.update(accounts).set({ eraseAt: new Date() }).where(eq(accounts.id, holder.account.id));
  await eraseClosedAccounts(platform.db);
  await purgeDeleted(platform.db);
  await platform.sweepBlobs();
  expect(await foundInDatabase(platform, '从未提交')).toEqual([]);
  const entries = await unpack(await handler.call('downloadOrderFile', { id: order.id }));
  const [{ no }] = await itemsOf(handler, order);
  expect(Object.keys(entries)).toHaveLength(issued.documents.length + 1);
  expect((await verify(entries[`packages/${no}.zip`], await trustOf(platform))).verdict).toBe('verified');
});

test("a purged record's name leaves an abandoned order, a bundle and a saved reply", async () => {
  const holder = await applicant();
  const [gone, kept] = [await holder.attest(randomUUID()), await holder.attest(randomUUID())];
  await holder.call('updateRightsConfirmation', { id: gone.id, name: '不应留下的名称' });
  const order = await apply(holder, 'seal', { attestationIds: [gone.id, kept.id] });
  const exhibits = [
    { attestationId: gone.id, name: '不应留下的名称', proves: '权属' },
    { attestationId: kept.id, name: '留下的名称', proves: '侵权' },
  ];
  const bundle = await holder.call('createBundle', {
    name: '甲案',
    party: '原告',
    partMegabytes: 3,
    exhibits,
  });
  const upload = await holder.call('uploadFile', { name: 'a.txt', content: randomUUID() });
  const attestOnce = () =>
    holder.send(
      'attestFiles',
      { fileIds: [upload.id], remark: '不应留下的备注' },
      { headers: { 'idempotency-key': upload.id } },
    );
  const third = await holder.settled((await attestOnce()).body.data.list[0].id);
  await abandon(holder, order);
  for (const { id } of [gone, third]) {
    await holder.call('deleteAttestation', { id });
    await platform.db
      .update(attestations)
      .set({ purgeAt: new Date(0) })
      .where(eq(attestations.id, id));
  }
  await purgeDeleted(platform.db);

  expect(await foundInDatabase(platform, '不应留下的名称', '不应留下的备注')).toEqual([]);
  expect((await itemsOf(holder, order)).map(({ name }) => name)).toEqual([gone.no, kept.name]);
  expect((await holder.call('getBundle', { id: bundle.id })).exhibits).toEqual([
    { ...exhibits[0], name: gone.no },
    exhibits[1],
  ]);
  expect(await codeOf(attestOnce())).toBe('409 409002');
});

test('after all of that, the books balance', () => shop.expectBalanced());
