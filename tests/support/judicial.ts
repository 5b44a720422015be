import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { CREDIT_CODE, newPhone, pictureOf } from './accounts';
import { eventually } from './eventually';
import { INVOICE_FILE } from './money';

export const OFFICE = {
  kind: 'notary',
  officeName: '示例市公证处',
  officeAddress: '示例路 1 号',
  phone: '0571-8888 0000',
  licenceNo: '0000',
  registerMark: '示例证字',
  keptPercent: 40,
  isOpen: true,
};
export const INSTITUTE = {
  ...OFFICE,
  kind: 'appraisal',
  officeName: '示例司法鉴定所',
  registerMark: '示例鉴字',
};
export const FEES = { notarization: 20_000, appraisal: 30_000, seal: 5000, purchase: 40_000, postage: 2000 };
export const GOODS = { goods: '示例牌耳机一副', shop: '示例数码专营店', budget: 50_000 };
export const STEPS = ['order', 'payGoods', 'receive', 'unbox', 'sealGoods'];

export const CLIENT = { name: '示例品牌有限公司', kind: 'organization', creditCode: '91350100M000100Y43' };

/** A client with all that an application in its name needs. */
export async function addClient(firm, values = {}) {
  const { id: fileId } = await firm.call('uploadMaterial', { content: INVOICE_FILE });
  return firm.call('createCaseClient', { ...CLIENT, papers: [{ fileId, name: '营业执照.pdf' }], ...values });
}

export async function addOffice({ operator }, values = OFFICE) {
  const { id } = await operator.call('createOffice', values);
  return operator.call('setOfficeKey', { id });
}

export async function verifyName({ operator }, holder, legalName = '示例律师事务所') {
  const { id: licenceId } = await holder.call('uploadLicence', { content: await pictureOf() });
  const { id } = await holder.call('applyAsEnterprise', {
    legalName,
    representative: '王五',
    creditCode: CREDIT_CODE,
    licenceId,
  });
  await operator.call('approveVerification', { id });
  return { ...holder, verificationId: id };
}

/** The order, once no job is working on it. */
export const atRest = (client, { id }, operation = 'getJudicialOrder') =>
  eventually(async () => {
    const order = await client.call(operation, { id });
    expect(order.isBusy).toBe(false);
    return order;
  });

/** A member of staff reads the order, and makes a move on it. */
export async function move(staff, operation, order, input = {}) {
  const { id, version } = await atRest(staff, order, 'getDeskOrder');
  return staff.send(operation, { id, version, ...input });
}

export async function mustMove(...args) {
  const { status, body } = await move(...args);
  expect(status, body.errorMessage).toBe(200);
  return body.data;
}

export const documentOf = (client, { documents }, kind) =>
  client.call('downloadOrderDocument', { id: documents.find((document) => document.kind === kind).id });

/** A valid application for a service, on one new piece of evidence. */
export async function applicationOf(holder, service, more = {}) {
  const [{ id: templateId, questions }] = (await holder.call('listOpenTemplates', { service })).list;
  return {
    ...{ service, templateId, purpose: '用于商标侵权诉讼', phone: '13900000000', delivery: 'electronic' },
    answers: questions.map((question) => ({ question, answer: '没有' })),
    ...(service === 'purchase'
      ? GOODS
      : { attestationIds: more.attestationIds ?? [(await holder.attest(randomUUID())).id] }),
    ...more,
  };
}

/** Sets up both offices with their staff, and returns the ways to bring an order to each stage. */
export async function openOffices(platform, shop) {
  const [office] = [await addOffice(platform), await addOffice(platform, INSTITUTE)];
  const staffOf = (role, ...names) =>
    Promise.all(names.map((displayName) => platform.addAccount({ role, displayName })));
  const notaries = await staffOf('notary', '公证员甲', '公证员乙');
  const appraisers = await staffOf('appraiser', '鉴定人甲', '鉴定人乙', '鉴定人丙');

  async function applicant(amount = 100_000, legalName = undefined) {
    const values = { phone: newPhone() };
    return verifyName(
      platform,
      await (amount ? shop.holderWith(amount, values) : platform.addAccount(values)),
      legalName,
    );
  }

  const apply = async (holder, service = 'notarization', more = {}) =>
    holder.call('createJudicialOrder', await applicationOf(holder, service, more));

  async function signatureFor(holder, { id, version }) {
    const { code: codeTicket } = await holder.call('sendSignatureCode', { id });
    return { id, version, codeTicket, smsCode: platform.codeFor(holder.account.phone) };
  }

  async function signed(holder, ...rest) {
    const order = await apply(holder, ...rest);
    return order.status === 'unsigned'
      ? holder.call('signJudicialOrder', await signatureFor(holder, order))
      : order;
  }

  const submitted = async (holder, ...rest) =>
    atRest(holder, await holder.call('payJudicialOrder', { id: (await signed(holder, ...rest)).id }));

  async function accepted(holder, service, more) {
    const handlers = service === 'appraisal' ? appraisers.slice(0, 2) : notaries.slice(0, 1);
    const order = await submitted(holder, service, more);
    await mustMove(handlers[0], 'acceptOrder', order, {
      handlerIds: handlers.map(({ account }) => account.id),
    });
    return atRest(holder, order);
  }

  const step = async (order, name, more = {}, notary = notaries[0]) =>
    move(notary, 'recordPurchaseStep', order, {
      step: name,
      note: `记录 ${name}`,
      attestationIds: [(await notary.attest(await pictureOf(), `${name}.png`)).id],
      ...more,
    });

  async function reviewing(holder, more) {
    const order = await accepted(holder, 'notarization', more);
    return mustMove(notaries[0], 'draftDocument', order, { statement: '兹证明附件所列数据与摘要一致。' });
  }

  return {
    office,
    notaries,
    appraisers,
    applicant,
    apply,
    signatureFor,
    signed,
    submitted,
    accepted,
    step,
    reviewing,
  };
}
