// Tries every operation in the contract as people who must not get through. A new operation is picked up by itself.
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { auditTexts } from '../../generated/audit';
import { enums } from '../../generated/enums';
import examples from '../../generated/examples.json';
import { fieldsOf } from '../../generated/fields';
import { issueCredential } from '../../src/server/modules/accounts/credentials';
import { findings, monitors } from '../../src/server/modules/monitoring/tables';
import { pictureOf, QUICK_CODES } from '../support/accounts';
import { OPERATIONS } from '../support/contract';
import { build, pageKeysOf } from '../support/bundles';
import { memberOf } from '../support/firm';
import { applicationOf, openOffices, verifyName } from '../support/judicial';
import { COMPANY, openShop } from '../support/money';
import { ARTICLE, scene } from '../support/monitoring';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';

const platform = await startPlatform({
  ...QUICK_CODES,
  YINZHENG_REMOTE_SLOTS: '0',
  YINZHENG_MONITOR_SLOTS: '0',
  YINZHENG_REMOTE_IDLE_SECONDS: '3600',
});
await platform.addPlatform({ id: 'other' });

const SECRET_NAME = 'owner-only-name';
const owner = await platform.addAccount({ displayName: 'owner-only-holder' });
const sealed = await owner.attest('owner-only-content', `${SECRET_NAME}.txt`, { labels: [SECRET_NAME] });
const upload = await owner.call('uploadFile', { name: 'unattached.txt', content: 'not attested yet' });

const links = { name: `${SECRET_NAME}.txt`, content: SAMPLE_URL };
const batch = await owner.call('submitBatch', { importId: (await owner.call('readImport', links)).id });
const capture = await owner.settled((await owner.call('listBatchRows', { batchId: batch.id })).list[0].id);
const screenshot = capture.files.find(({ role }) => role === 'screenshot');
const draft = await owner.call('readImport', links);

const picture = async () => (await owner.call('uploadPicture', { content: await pictureOf() })).id;
const subAccount = await platform.addAccount({
  role: 'subAccount',
  parentId: owner.account.id,
  displayName: SECRET_NAME,
});
const otherLogin = await issueCredential(platform.db, {
  kind: 'login',
  accountId: owner.account.id,
  platformId: 'default',
});
const key = await owner.call('createApiKey', { name: SECRET_NAME, scopes: ['read'] });
// The guard refuses this address, so nothing is ever sent.
const HOOK_URL = `${platform.url}/hook`;
const webhook = await owner.call('createWebhook', { url: `${HOOK_URL}/${SECRET_NAME}`, events: ['ping'] });
await owner.call('pingWebhook', { id: webhook.id });
const [delivery] = (await owner.call('listDeliveries', { id: webhook.id })).list;
const [message] = (await owner.call('listMessages')).list;

const browser = await owner.call('createProcess', { name: SECRET_NAME });
const share = await owner.call('createShare', {
  id: (await owner.attest('shared')).id,
  validDays: 1,
  recipient: SECRET_NAME,
});
const recordingId = randomUUID();
await owner.call('startRecording', { ...examples.startRecording.body, id: recordingId, type: 'screen' });

const shop = await openShop(platform);
const order = await shop.recharge(owner, 1_000_000);
const uninvoiced = await shop.recharge(owner, 100);
const header = await owner.call('createInvoiceHeader', { ...COMPANY, buyerName: SECRET_NAME });
const invoice = await owner.call('applyForInvoice', {
  headerId: header.id,
  orderIds: [(await shop.recharge(owner, 100)).id],
});
await shop.issue(invoice);
const refund = await owner.call('requestRefund', { id: order.id, amount: 1, reason: SECRET_NAME });
const offices = await openOffices(platform);
await verifyName(platform, owner, 'owner-only-holder');
const held = await owner.attest('held');
const material = async () => (await owner.call('uploadMaterial', { content: await pictureOf() })).id;
const application = await applicationOf(owner, 'notarization', {
  attestationIds: [held.id],
  purpose: SECRET_NAME,
});
const judicial = await offices.submitted(owner, 'seal', {
  purpose: SECRET_NAME,
  attestationIds: [held.id],
  materials: [{ fileId: await material(), name: SECRET_NAME }],
});
const unsigned = await owner.call('createJudicialOrder', application);
const [item] = (await owner.call('listOrderItems', { id: judicial.id })).list;
const exhibits = [{ attestationId: held.id, name: SECRET_NAME, proves: SECRET_NAME }];
const bundle = await owner.call('createBundle', { ...examples.createBundle.body, exhibits });
const edition = await build(owner, bundle);
const [pageKey] = await pageKeysOf(owner, held);
// No worker runs it, so its finding is written here.
const watched = await owner.attest(await scene(1), 'watched.png');
const monitor = await owner.call('createPictureMonitor', {
  name: SECRET_NAME,
  attestationId: watched.id,
  sources: [HOOK_URL],
  months: 1,
  interval: 'daily',
});
const [{ pictureId: beforeId }] = await platform.db.select().from(monitors);
const [finding] = await platform.db
  .insert(findings)
  .values({
    monitorId: monitor.id,
    runId: randomUUID(),
    kind: 'copy',
    url: SAMPLE_URL,
    title: SECRET_NAME,
    passages: [],
    passageCount: 0,
    beforeId,
  })
  .returning();
const otherMonitor = async (operation, input) =>
  (await owner.call(operation, { name: SECRET_NAME, months: 1, interval: 'daily', ...input })).id;
const pageMonitorId = await otherMonitor('createWebsiteMonitor', { url: HOOK_URL });
const articleMonitorId = await otherMonitor('createArticleMonitor', { text: ARTICLE, sources: [HOOK_URL] });
const publish = (kind, more) =>
  platform.operator.call('createContent', { kind, titleEn: 'Public', isPublished: true, ...more });
await publish('popUp', { place: 'home' });
await owner.call('sendCase', {
  name: 'owner-only-sender',
  phone: '13800000000',
  description: SECRET_NAME,
  agreed: true,
});
const paperId = await material();
const client = await owner.call('createCaseClient', {
  name: SECRET_NAME,
  kind: 'person',
  papers: [{ fileId: paperId, name: SECRET_NAME }],
});
const caseFile = await owner.call('createCaseFile', { name: SECRET_NAME, clientId: client.id });
const selection = await owner.call('createSelection', { attestationIds: [watched.id] });
const bulkAction = await owner.call('createBulkAction', {
  selectionId: selection.id,
  verb: 'label',
  label: SECRET_NAME,
});
// No other example should find a provider.
await platform.configure({ alipayAppId: '', wechatPayAppId: '' });

const byRole = {};
for (const role of enums.Role) byRole[role] = await platform.addAccount({ role });
const apiKey = await platform.addAccount({ kind: 'apiKey', role: 'operator' });

const keyWithout = {};
for (const scope of enums.Scope) {
  const scopes = enums.Scope.filter((other) => other !== scope);
  keyWithout[scope] = platform.withToken(
    (await byRole.holder.call('createApiKey', { name: scope, scopes })).key,
  );
}
const acting = await platform.addAccount();
const actedAs = await platform.addAccount({ role: 'subAccount', parentId: acting.account.id });
await acting.call('switchAccount', { userId: actedAs.account.id });

const STRANGERS = {
  'another account': {},
  'another platform': { platformId: 'other' },
  'a sub-account that did not act': { role: 'subAccount', parentId: owner.account.id },
};

/** Inputs that name a record, and the owner's record for each. */
const OWNED = {
  id: sealed.id,
  ano: sealed.no,
  attestationNo: sealed.no,
  fileIds: [upload.id],
  importId: draft.id,
  batchId: batch.id,
  userId: subAccount.account.id,
  frontId: await picture(),
  backId: await picture(),
  licenceId: await picture(),
  voucherId: await picture(),
  headerId: header.id,
  orderIds: [uninvoiced.id],
  fileId: await picture(),
  templateId: application.templateId,
  findingIds: [finding.id],
  selectionId: selection.id,
  uploadId: upload.id,
  attestationIds: [held.id],
  handlerIds: [offices.notaries[0].account.id],
  exhibits,
};

/** Where `id` is something else, by a pattern for the operation's id. */
const OTHER_IDS = [
  [/^getFile$|ReadingCopy$/, sealed.files[0].id],
  [/Client/, client.id],
  [/CaseFile$|CaseTotals|CaseShares/, caseFile.id],
  [/Selection/, selection.id],
  [/BulkAction/, bulkAction.id],
  [/^get(Thumbnail|ScreenshotLink)$/, screenshot.id],
  [/^downloadCleanlinessStatement$/, capture.id],
  [/Process/, browser.id],
  [/^revokeShare$/, share.id],
  [/^sealRecording$/, recordingId],
  [/Batch|SkippedRows/, batch.id],
  [/SubAccount|SpendingLimit/, subAccount.account.id],
  [/^endLogin$/, otherLogin.id],
  [/ApiKey/, key.id],
  [/Webhook|Deliveries/, webhook.id],
  [/^redeliver$/, delivery.id],
  [/Messages/, message.id],
  [/Licence/, await picture()],
  [/InvoiceHeader/, header.id],
  [/Invoice/, invoice.id],
  [/^withdrawRefund$/, refund.id],
  [/^listPageFindings$|^getMonitorContent$/, pageMonitorId],
  [/^listArticleFindings$/, articleMonitorId],
  [/Monitor|PictureFindings/, monitor.id],
  [/Finding/, finding.id],
  [/^(get|delete|download)BundleEdition$|Bundle(File|Page|Shares?)$/, edition.id],
  [/Bundle/, bundle.id],
  [/ExhibitPages?$/, held.id],
  [/^examineOrderItem$/, item.id],
  [/^downloadOrderDocument$/, judicial.documents[0].id],
  [/^downloadOfficeCertificate$/, offices.office.id],
  [/^downloadOrderForm$/, unsigned.id],
  [/Judicial|Order(Items|Office|Form|File)|OnOrder|SignatureCode/, judicial.id],
  [/Order|Payment|Refund/, order.id],
];

/** `getX`, `updateX` and `deleteX` need no line above if the example of `createX` makes their record. */
for (const { operationId, 'x-roles': roles } of Object.values(OPERATIONS)) {
  const noun = /^create(\w+)$/.exec(operationId)?.[1];
  const isCovered = OTHER_IDS.some(([pattern]) => pattern.test(`get${noun}`));
  if (!noun || !OPERATIONS[`get${noun}`] || isCovered || !roles.includes('holder')) continue;
  const { input } = fieldsOf[operationId];
  const text = Object.keys(input).find((name) => input[name].kind === 'text' && !input[name].list);
  const made = await owner.call(operationId, { ...examples[operationId].body, [text]: SECRET_NAME });
  OTHER_IDS.push([new RegExp(`${noun}$`), made.id]);
}

/** Their `id` is public, or is the caller's own choice. */
const NOT_ANYONES = [
  'listRegions',
  'getNews',
  'getHelp',
  'getPopUp',
  'hidePopUp',
  'buyPackage',
  'listParts',
  'uploadPart',
  'joinParts',
  'startRecording',
  'discardRecording',
  'issueCaptureCode',
  'sealHolderCapture',
  'listGuideParts',
  'uploadGuidePart',
];

/** Where the example is refused for a reason of its own: it holds no real code, picture or provider. */
const REFUSED_EXAMPLES = {
  400: [
    'bindPhone',
    'bindEmail',
    'bindThirdParty',
    'rebindThirdParty',
    'scanQrSignIn',
    'answerQrSignIn',
    'uploadPicture',
    'uploadLicence',
    'applyWithCard',
    'applyWithCardPictures',
    'applyAsEnterprise',
    'signIn',
    'completeSecondFactor',
    'checkCode',
    'resetPassword',
    'register',
    'registerAndSignIn',
    'finishThirdPartySignIn',
    'registerThirdParty',
    'createRecharge',
    'applyForInvoice',
    'uploadPart',
    'startRecording',
    'uploadMaterial',
  ],
  401: ['registerDevice', 'sendDeviceRecording'],
  403: ['getHeaderToken', 'downloadExport'],
  404: [
    'unbindThirdParty',
    'findMemberByPhone',
    'getFaceCheckLink',
    'queryFaceCheck',
    'getBrandingFile',
    'getSitePicture',
    'getLawyer',
    'viewCase',
    'withdrawCase',
    'buyPackage',
    'viewShare',
    'viewGuide',
    'tickGuideSteps',
    'issueGuideCode',
    'listGuideParts',
    'uploadGuidePart',
    'finishGuide',
    'checkExtractionCode',
    'downloadShared',
    'getSharedFile',
    'getSharedCopy',
    'getSharedBundle',
    'getSharedBundlePage',
    'getSharedBundleFile',
    'downloadSharedBundle',
    'getSharedCertificate',
    'getSharedCleanlinessStatement',
  ],
  409: [
    'sendConfirmationCode',
    'startBinding',
    'enableSecondFactor',
    'disableSecondFactor',
    'sendEmailCode',
    'startFaceCheck',
    'withdrawVerification',
    'startThirdPartySignIn',
    'swapBridgeTicket',
    'takeAlipayNotification',
    'takeWechatNotification',
    'joinParts',
    'sealHolderCapture',
    'createCaseFromLabel',
  ],
};
/** These need a verified name and an office, which only the owner's sub-account has. */
const FOR_APPLICANTS = /^create(JudicialOrder|Notarization)|^getApplicantSeal$/;
const refusalOf = (id) =>
  Number(Object.keys(REFUSED_EXAMPLES).find((status) => REFUSED_EXAMPLES[status].includes(id)));

/** Optional parts of an application, each of which would name a further record. */
const withoutUploads = ({
  attorneyId: _a,
  materials: _m,
  addressId: _d,
  agentName: _n,
  agentIdcard: _i,
  goods: _g,
  shop: _s,
  budget: _b,
  ...rest
}) => ('answers' in rest ? { ...rest, answers: application.answers, delivery: 'electronic' } : rest);

/** These take only one of the subjects that their examples give together. */
const WATCHING = { name: 'a monitor', months: 1, interval: 'daily' };
const SUBJECTS = {
  createWebsiteMonitor: { ...WATCHING, url: HOOK_URL },
  createArticleMonitor: { ...WATCHING, attestationId: (await owner.attest(ARTICLE)).id, sources: [HOOK_URL] },
  createPictureMonitor: { ...WATCHING, attestationId: watched.id, sources: [HOOK_URL] },
  updateMonitor: { name: 'renamed' },
  checkExhibits: {},
  finishGuide: {},
  sendCase: { name: 'a visitor', phone: '13800000001', description: 'a case', agreed: true },
};

/** The contract's own example, cut to what is required and aimed at the owner's records. */
function inputFor(id) {
  const { path, query, body } = OPERATIONS[id].request;
  const required = [
    ...path.required,
    ...query.required,
    ...('id' in query.properties && id !== 'lookUpNumber' ? ['id'] : []),
  ];
  const example = { ...examples[id].path, ...examples[id].query };
  const input = {
    ...Object.fromEntries(required.map((name) => [name, example[name]])),
    ...(body && (SUBJECTS[id] ?? withoutUploads(examples[id].body))),
  };
  const otherId = OTHER_IDS.find(([pattern]) => pattern.test(id))?.[1];
  const owned = Object.entries({ ...OWNED, id: otherId ?? OWNED.id }).filter(
    ([name]) => name in input && !NOT_ANYONES.includes(id),
  );
  const unaimed = Object.entries(input).filter(
    ([name, value]) =>
      !(name in OWNED) && name !== 'picture' && JSON.stringify(value).includes(examples.getFile.path.id),
  );
  if (unaimed.length > 0) throw new Error(`Say in OWNED which record ${id} names with ${unaimed[0][0]}`);
  // No capture may leave this machine, and a filter would hide a leak.
  const safe = {
    urls: input.urls && [SAMPLE_URL],
    omit: undefined,
    method: input.method && 'bank',
    url: input.url && HOOK_URL,
  };
  const isList = 'pageSize' in input;
  return {
    input: {
      ...(!isList && { ...input, ...safe }),
      ...(id === 'listWatchableEvidence' && { type: 'picture' }),
      ...Object.fromEntries(owned),
      ...(id === 'getExhibitPage' && { key: pageKey }),
      ...(id === 'checkExhibits' && { ids: [held.id] }),
      ...(id === 'downloadClientPaper' && { fileId: paperId }),
      ...(id === 'updateCaseClient' && { papers: undefined }),
      content: SAMPLE_URL,
    },
    namesRecord: owned.length > 0 || 'attestationId' in input,
  };
}

const guarded = Object.values(OPERATIONS).filter((operation) => !operation['x-roles'].includes('visitor'));
const open = Object.values(OPERATIONS).filter((operation) => !guarded.includes(operation));

function expectNothingOfTheOwner({ bytes }) {
  expect(bytes.toString()).not.toContain('owner-only');
}

describe.each(guarded.map((operation) => [operation.operationId, operation]))('%s', (id, operation) => {
  const { input, namesRecord } = inputFor(id);

  test('refuses a visitor and a made-up token', async () => {
    for (const client of [platform.visitor, platform.withToken('yzl_made-up')]) {
      const { status, body } = await client.send(id, input);
      expect([status, body.statusCode]).toEqual([401, '500002']);
    }
  });

  if (operation['x-in-person']) {
    test('refuses a login that acts as a sub-account', async () => {
      expect((await acting.send(id, input)).status).toBe(403);
    });
  }

  test.each(operation.scopes)('refuses an API key without the scope %s', async (scope) => {
    expect(await codeOf(keyWithout[scope].send(id, input))).toBe('403 403003');
  });

  const wrongRoles = enums.Role.filter((role) => !operation['x-roles'].includes(role));
  test.each(wrongRoles)('refuses the role %s', async (role) => {
    expect((await byRole[role].send(id, input)).status).toBe(403);
  });

  if (!operation.security.some((scheme) => 'apiKey' in scheme)) {
    test('refuses an API key', async () => {
      expect(await codeOf(apiKey.send(id, input))).toBe('403 403005');
    });
  }

  test.each(Object.entries(STRANGERS))(
    "shows and changes nothing of the owner's for %s",
    async (_who, values) => {
      const stranger = await platform.addAccount({ ...values, displayName: 'stranger' });
      const reply = await stranger.send(id, {
        ...input,
        ...(id === 'createSubAccount' && { loginName: randomUUID() }),
        notaryId: 'default',
      });
      if (!operation['x-roles'].includes(stranger.account.role)) expect(reply.status).toBe(403);
      else if (FOR_APPLICANTS.test(id) && !values.parentId)
        expect(reply.body.statusCode).toBeOneOf(['403701', '409702']);
      else if (id === 'hidePopUp' && values.platformId) expect(reply.status).toBe(404);
      else expect(reply.status).toBe(refusalOf(id) || (namesRecord ? 404 : 200));
      const namesColleagues = id === 'listFirmMembers' && values.parentId;
      if (!namesColleagues) expect(reply.bytes.toString()).not.toContain(SECRET_NAME);
    },
  );
});

describe.each(open.map(({ operationId }) => operationId))('%s', (id) => {
  test('answers a visitor, without anything private', async () => {
    const known = { no: sealed.no, digest: sealed.sha256, index: 0 };
    const { input } = inputFor(id);
    const reply = await platform.visitor.send(id, {
      ...input,
      ...Object.fromEntries(Object.entries(known).filter(([name]) => name in input)),
    });
    expect(reply.status).toBe(refusalOf(id) || 200);
    expectNothingOfTheOwner(reply);
  });
});

test('the owner still has everything', async () => {
  const { custody, ...now } = await owner.call('getAttestation', { id: sealed.id });
  const { custody: _before, ...before } = sealed;
  expect(now).toEqual(before);
  expect(custody.map(({ event }) => event)).toEqual(['created', 'sealed', 'viewed']);
});

describe('once all of it is in a case', () => {
  const FILED = [
    sealed,
    held,
    watched,
    capture,
    screenshot,
    sealed.files[0],
    batch,
    share,
    monitor,
    finding,
    bundle,
    edition,
    judicial,
    unsigned,
    item,
    judicial.documents[0],
    caseFile,
    client,
  ]
    .map(({ id }) => id)
    .concat(sealed.no, pageMonitorId, articleMonitorId);
  const aimed = guarded
    .filter((operation) => operation['x-roles'].includes('subAccount'))
    .map(({ operationId }) => operationId)
    // It answers for each id apart, and bundles.test.ts tries it.
    .filter((id) => id !== 'checkExhibits')
    .filter((id) => FILED.some((one) => JSON.stringify(inputFor(id).input).includes(one)));
  /** Without an audit row, and yet not for a reader: they show a share's link, or lead to a signature. */
  const ALSO_FOR_WRITERS = /^list(Case|Bundle)?Shares$|SignatureCode$/;
  let leaver, reader;

  beforeAll(async () => {
    const sub = () => platform.addAccount({ role: 'subAccount', parentId: owner.account.id });
    [leaver, reader] = [await sub(), await sub()];
    await owner.call('updateCaseFile', {
      id: caseFile.id,
      name: SECRET_NAME,
      clientId: client.id,
      members: [memberOf(reader, 'read')],
    });
    const made = sql`actor_id = ${leaver.account.id}`;
    await platform.db.execute(
      sql`update attestations set ${made}, case_ids = array[${caseFile.id}::uuid] where account_id = ${owner.account.id}`,
    );
    for (const table of ['batches', 'monitors', 'bundles', 'judicial_orders'])
      await platform.db.execute(
        sql`update ${sql.raw(table)} set ${made}, case_id = ${caseFile.id} where account_id = ${owner.account.id}`,
      );
    for (const table of ['cases', 'clients'])
      await platform.db.execute(
        sql`update ${sql.raw(table)} set ${made} where account_id = ${owner.account.id}`,
      );
  });

  test('there are operations to try', () => expect(aimed.length).toBeGreaterThan(70));

  test.each(aimed)('%s is not found by its maker, who is no member', async (id) => {
    expect((await leaver.send(id, inputFor(id).input)).status).toBe(404);
  });

  test.each(aimed)('%s lets a reader read, and not write', async (id) => {
    const reply = await reader.send(id, inputFor(id).input);
    if (id in auditTexts || ALSO_FOR_WRITERS.test(id)) expect(await codeOf(reply)).toBe('403 403801');
    else expect(reply.status).toBe(200);
  });

  test('no list shows any of it to its maker', async () => {
    const lists = guarded.filter(
      ({ operationId, 'x-roles': roles }) =>
        /^list(?!FirmMembers)/.test(operationId) && roles.includes('subAccount'),
    );
    for (const { operationId } of lists)
      expectNothingOfTheOwner(await leaver.send(operationId, inputFor(operationId).input));
  });
});

test('the same inputs do reach what the owner has', async () => {
  // Without this, a 404 above could come from a wrong input.
  const aimed = guarded.filter(
    (operation) => operation['x-roles'].includes('holder') && inputFor(operation.operationId).namesRecord,
  );
  const lateness = ({ operationId, method }) =>
    ({ switchAccount: 3, deleteBundle: 2 })[operationId] ?? Number(method === 'DELETE');
  for (const { operationId } of aimed.sort((a, b) => lateness(a) - lateness(b))) {
    expect((await owner.send(operationId, inputFor(operationId).input)).status, operationId).toBeOneOf([
      200, 409,
    ]);
  }
});
