import sharp from 'sharp';
import type { Client } from '#generated/sdk/client/index';
import * as sdk from '#generated/sdk/index';
import { clientOf, dataOf, SAMPLE_CREDIT_CODE } from './calls';
import { addJudicial } from './judicial-samples';
import { addDevice, addRecording, untilSettled } from './live-samples';
import { addMoney } from './money-samples';
import { addMonitors } from './monitor-samples';
import type { Received } from './simulators/world';
import { addWebsite } from './website-samples';

export const DEMO_PASSWORD = 'yinzheng-demo';
const FIRM_PHONE = '13800000001';

/** What to type to sign in as each role. */
export const DEMO_LOGINS = {
  holder: FIRM_PHONE,
  subAccount: 'assistant',
  enforcer: 'enforcer',
  notary: 'notary',
  appraiser: 'appraiser',
  operator: 'operator',
} satisfies Record<sdk.Role, string>;

const STAFF = { enforcer: '示例执法人员', notary: '示例公证员', appraiser: '示例鉴定人' };

/** Nobody approves their own work, so an office needs more than one. */
export const COLLEAGUES = { notary2: 'notary', appraiser2: 'appraiser', appraiser3: 'appraiser' } as const;

export interface Stage {
  url: string;
  operator: Client;
  simulators: { url: string; inbox: Received[] };
  canCapture: boolean;
}

/** Signs in with a first password, and changes it to the demo's. */
async function takeOver(url: string, issued: sdk.IssuedPassword): Promise<Client> {
  const client = clientOf(url, (await dataOf(sdk.signIn({ client: clientOf(url), body: issued }))).token);
  await dataOf(
    sdk.changePassword({ client, body: { currentPassword: issued.password, newPassword: DEMO_PASSWORD } }),
  );
  return client;
}

async function register(
  { url, simulators }: Stage,
  phone: string,
  displayName: string,
  invitation?: string,
): Promise<Client> {
  const client = clientOf(url);
  const { code: codeTicket } = await dataOf(sdk.sendRegistrationCode({ client, body: { phone } }));
  const smsCode = simulators.inbox.at(-1)?.text.slice(-6) ?? '';
  const body = {
    phone,
    smsCode,
    codeTicket,
    displayName,
    invitation,
    newPassword: DEMO_PASSWORD,
    agreed: true,
  };
  return clientOf(url, (await dataOf(sdk.registerAndSignIn({ client, body }))).token);
}

async function specimen(caption: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="856" height="540"><rect width="856" height="540" fill="#e8eef8"/>
<text x="428" y="290" font-size="56" text-anchor="middle" fill="#35568f">SPECIMEN · ${caption}</text></svg>`;
  return new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer());
}

const uploadSpecimen = async (client: Client, caption: string) =>
  (await dataOf(sdk.uploadPicture({ client, body: new Blob([await specimen(caption)]) }))).id;

async function addAccounts(stage: Stage) {
  const { url, operator } = stage;
  await takeOver(
    url,
    await dataOf(sdk.resetAccountPassword({ client: operator, body: { loginName: DEMO_LOGINS.operator } })),
  );
  const staff: Partial<Record<sdk.Role, Client>> = {};
  for (const role of ['enforcer', 'notary', 'appraiser'] as const) {
    const body = { role, loginName: DEMO_LOGINS[role], displayName: STAFF[role] };
    staff[role] = await takeOver(url, await dataOf(sdk.createAccount({ client: operator, body })));
  }
  for (const [loginName, role] of Object.entries(COLLEAGUES)) {
    const body = { role, loginName, displayName: `${STAFF[role]} ${loginName.slice(-1)}` };
    await takeOver(url, await dataOf(sdk.createAccount({ client: operator, body })));
  }
  const firm = await register(stage, FIRM_PHONE, '示例律所');
  const body = { loginName: DEMO_LOGINS.subAccount, displayName: '示例助理', currentPassword: DEMO_PASSWORD };
  const assistant = await takeOver(url, await dataOf(sdk.createSubAccount({ client: firm, body })));
  const friend = await register(
    stage,
    '13800000002',
    '示例用户',
    (await dataOf(sdk.getInvitation({ client: firm }))).code,
  );

  const address = { recipient: '示例收件人', phone: FIRM_PHONE, regionId: '330106', street: '示例路 1 号' };
  await dataOf(sdk.createAddress({ client: firm, body: address }));
  await dataOf(
    sdk.createWebhook({
      client: firm,
      body: { url: `${stage.simulators.url}/webhook`, events: ['evidence.sealed', 'evidence.failed'] },
    }),
  );
  return { firm, assistant, friend, ...staff };
}

type Cast = Awaited<ReturnType<typeof addAccounts>>;

/** One that is approved, and one that waits in the review queue. The numbers have right check digits and no real region. */
async function addVerifications({ operator }: Stage, { firm, friend }: Cast) {
  const enterprise = {
    legalName: '示例律师事务所',
    creditCode: SAMPLE_CREDIT_CODE,
    representative: '示例负责人',
    licenceId: await uploadSpecimen(firm, 'licence'),
  };
  const { id } = await dataOf(sdk.applyAsEnterprise({ client: firm, body: enterprise }));
  await dataOf(sdk.approveVerification({ client: operator, path: { id } }));
  const pictures = {
    frontId: await uploadSpecimen(friend, 'front'),
    backId: await uploadSpecimen(friend, 'back'),
  };
  await dataOf(
    sdk.applyWithCard({
      client: friend,
      body: { legalName: '示例姓名', idcard: '000000199001010018', ...pictures },
    }),
  );
}

/** A client with a paper, and a case in which the assistant writes. */
async function addCase({ firm }: Cast) {
  const paper = await dataOf(
    sdk.uploadMaterial({ client: firm, body: new Blob([await specimen('client')]) }),
  );
  const client = await dataOf(
    sdk.createCaseClient({
      client: firm,
      body: {
        name: '示例品牌有限公司',
        kind: 'organization',
        creditCode: SAMPLE_CREDIT_CODE,
        representative: '示例代表人',
        papers: [{ fileId: paper.id, name: '营业执照' }],
      },
    }),
  );
  const { list: colleagues } = await dataOf(sdk.listFirmMembers({ client: firm }));
  const body: sdk.CaseFileInput = {
    name: '示例商标侵权案',
    clientId: client.id,
    opponents: ['示例商贸有限公司'],
    cause: '侵害商标权纠纷',
    court: '示例人民法院',
    members: colleagues.map(({ id }) => ({ memberId: id, access: 'write' })),
  };
  return (await dataOf(sdk.createCaseFile({ client: firm, body }))).id;
}

async function addEvidence({ simulators, canCapture }: Stage, { firm, assistant }: Cast, caseId: string) {
  const filing = { caseId, labels: ['示例标签'] };
  const file = await dataOf(
    sdk.uploadFile({
      client: firm,
      query: { name: '示例合同.txt' },
      body: new Blob(['演示用的示例合同。A sample contract for the demo.\n']),
    }),
  );
  const attested = await dataOf(sdk.attestFiles({ client: firm, body: { fileIds: [file.id], ...filing } }));
  for (const { id } of attested.list) await untilSettled(firm, id);
  if (!canCapture) return;

  const capture = async (client: Client, page: string, type?: sdk.CaptureType) =>
    (
      await dataOf(
        sdk.createCaptures({ client, body: { urls: [`${simulators.url}/site/${page}`], type, ...filing } }),
      )
    ).list;
  const queued = [
    await capture(firm, 'article'),
    await capture(assistant, 'product', 'shop'),
    await capture(firm, 'members'),
  ].flat();
  for (const { id } of queued) await untilSettled(firm, id);
  const id = queued.at(-1)?.id ?? '';
  await dataOf(
    sdk.giveFeedback({ client: firm, body: { id, reason: 'wrongPage', message: '只看到了登录页。' } }),
  );
}

/** Everything goes through the public API, as it would for a user. */
export async function addSamples(stage: Stage) {
  const cast = await addAccounts(stage);
  await addVerifications(stage, cast);
  await addMoney(stage.operator, cast.firm, await uploadSpecimen(cast.firm, 'voucher'));
  const caseId = await addCase(cast);
  await addEvidence(stage, cast, caseId);
  if (stage.canCapture) await addRecording(cast.firm, `${stage.simulators.url}/site/product`, caseId);
  await addJudicial(stage.operator, cast.firm);
  if (stage.canCapture) await addMonitors(cast.firm, `${stage.simulators.url}/site`, caseId);
  await addWebsite(stage.operator, cast.firm);
  if (cast.enforcer) await addDevice(cast.enforcer, await specimen('scene'));
}
