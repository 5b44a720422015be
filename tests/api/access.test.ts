// Tries every operation in the contract as people who must not get through. A new operation is picked up by itself.
import { describe, expect, test } from 'vitest';
import { enums } from '../../generated/enums';
import examples from '../../generated/examples.json';
import { SAMPLE_URL } from '#rules/sample';
import { OPERATIONS } from '../support/contract';
import { startPlatform } from '../support/platform';

const platform = await startPlatform();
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

const byRole = {};
for (const role of enums.Role) byRole[role] = await platform.addAccount({ role });
const apiKey = await platform.addAccount({ kind: 'apiKey', role: 'operator' });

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
};

/** Where `id` is something else, by a pattern for the operation's id. */
const OTHER_IDS = [
  [/^getFile$/, sealed.files[0].id],
  [/^get(Thumbnail|ScreenshotLink)$/, screenshot.id],
  [/Batch|SkippedRows/, batch.id],
];

/** The contract's own example, cut to what is required and aimed at the owner's records. */
function inputFor(id) {
  const { path, query, body } = OPERATIONS[id].request;
  const required = [...path.required, ...query.required];
  const example = { ...examples[id].path, ...examples[id].query };
  const input = {
    ...Object.fromEntries(required.map((name) => [name, example[name]])),
    ...(body && examples[id].body),
  };
  const otherId = OTHER_IDS.find(([pattern]) => pattern.test(id))?.[1];
  const owned = Object.entries({ ...OWNED, id: otherId ?? OWNED.id }).filter(([name]) => name in input);
  const unaimed = Object.entries(input).filter(
    ([name, value]) => !(name in OWNED) && JSON.stringify(value).includes(examples.getFile.path.id),
  );
  if (unaimed.length > 0) throw new Error(`Say in OWNED which record ${id} names with ${unaimed[0][0]}`);
  // No capture may leave this machine, and a filter would hide a leak.
  const safe = { urls: input.urls && [SAMPLE_URL], omit: undefined };
  const isList = 'pageSize' in input;
  return {
    input: { ...(!isList && { ...input, ...safe }), ...Object.fromEntries(owned), content: SAMPLE_URL },
    namesRecord: owned.length > 0,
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

  const wrongRoles = enums.Role.filter((role) => !operation['x-roles'].includes(role));
  test.each(wrongRoles)('refuses the role %s', async (role) => {
    expect((await byRole[role].send(id, input)).status).toBe(403);
  });

  if (!operation.security.some((scheme) => 'apiKey' in scheme)) {
    test('refuses an API key', async () => {
      expect((await apiKey.send(id, input)).status).toBe(403);
    });
  }

  test.each(Object.entries(STRANGERS))(
    "shows and changes nothing of the owner's for %s",
    async (_who, values) => {
      const stranger = await platform.addAccount({ ...values, displayName: 'stranger' });
      const reply = await stranger.send(id, { ...input, notaryId: 'default' });
      if (!operation['x-roles'].includes(stranger.account.role)) expect(reply.status).toBe(403);
      else if (namesRecord) expect(reply.status).toBe(404);
      else expect(reply.status).toBe(200);
      expect(reply.bytes.toString()).not.toContain(SECRET_NAME);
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
    expect(reply.body.statusCode).toBe(id === 'signIn' ? '401101' : '000000');
    expectNothingOfTheOwner(reply);
  });
});

test('the owner still has everything, and the same inputs do reach it', async () => {
  const { custody, ...now } = await owner.call('getAttestation', { id: sealed.id });
  const { custody: _before, ...before } = sealed;
  expect(now).toEqual(before);
  expect(custody.map(({ event }) => event)).toEqual(['created', 'sealed', 'viewed']);

  // Without this, a 404 above could come from a wrong input.
  const aimed = guarded.filter(
    (operation) => operation['x-roles'].includes('holder') && inputFor(operation.operationId).namesRecord,
  );
  for (const { operationId } of aimed) {
    expect((await owner.send(operationId, inputFor(operationId).input)).status, operationId).toBeOneOf([
      200, 409,
    ]);
  }
});
