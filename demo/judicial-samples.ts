import * as sdk from '#generated/sdk/index';
import type { Client } from '#generated/sdk/client/index';
import { dataOf } from './calls';

const CONTACT = {
  officeAddress: '示例路 1 号',
  phone: '010-0000 0000',
  licenceNo: '000000',
  keptPercent: 50,
  isOpen: true,
};
const OFFICES = [
  { kind: 'notary', officeName: '示例公证处（演示）', registerMark: '演示证字' },
  { kind: 'appraisal', officeName: '示例司法鉴定所（演示）', registerMark: '演示鉴字' },
] as const;

/** Both offices, an order in the notaries' queue, one that waits for its signature, and a bundle. */
export async function addJudicial(operator: Client, client: Client) {
  for (const office of OFFICES) {
    const { id } = await dataOf(sdk.createOffice({ client: operator, body: { ...CONTACT, ...office } }));
    await dataOf(sdk.setOfficeKey({ client: operator, path: { id }, body: {} }));
  }
  const evidence = (await dataOf(sdk.listEligibleEvidence({ client }))).list.slice(0, 2);
  for (const service of ['seal', 'notarization'] as const) {
    const [template] = (await dataOf(sdk.listOpenTemplates({ client, query: { service } }))).list;
    if (!template) continue;
    const body: sdk.Application = {
      ...{
        service,
        templateId: template.id,
        purpose: '演示案件',
        phone: CONTACT.phone,
        delivery: 'electronic',
      },
      attestationIds: evidence.map(({ id }) => id),
      answers: template.questions.map((question) => ({ question, answer: '示例回答。' })),
    };
    const { id, status } = await dataOf(sdk.createJudicialOrder({ client, body }));
    if (status === 'unpaid') await dataOf(sdk.payJudicialOrder({ client, body: { id } }));
  }
  const exhibits = evidence.map(({ id, name }) => ({ attestationId: id, name, proves: '示例证明内容。' }));
  await dataOf(
    sdk.createBundle({ client, body: { name: '演示案件', party: '原告', partMegabytes: 20, exhibits } }),
  );
}
