import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import examples from '../../generated/examples.json';
import { mocks } from '../../generated/mocks';
import { requestSchemas } from '../../generated/requests';
import { ROOT } from '../../scripts/lib/project.js';
import { SHOW_TYPE } from '../../src/rules/wire';
import { parseRecording, writeRecording } from '../../src/web/mocks/recording/file';
import { createRedactor } from '../../src/web/mocks/recording/redact';
import { createPlayer } from '../../src/web/mocks/recording/replay';
import { SCENARIOS, SLOW_MS } from '../../src/web/mocks/simulation/scenarios';
import { assertFollowsContract, OPERATIONS } from '../support/contract';
import { mockClient, simulated } from '../support/mock';
import { codeOf, faultyFields, OK } from '../support/replies';

const IDS = Object.keys(OPERATIONS);
const ADDRESS = examples.createAddress.body;

const inputOf = (id) => ({ ...examples[id].body, ...examples[id].query, ...examples[id].path });
const roleFor = (id) => OPERATIONS[id]['x-roles'].find((role) => role !== 'visitor') ?? 'holder';
const doing = (does) => IDS.filter((id) => mocks[id].effect?.does === does);
const ok = (data) => ({ status: 200, body: { flag: true, statusCode: '000000', data } });

/** Only what must be given, so that no filter hides a row. A choice in `given` replaces the example. */
function leastInputOf(id, given = {}) {
  const needed = Object.values(requestSchemas[id]).flatMap((part) => part?.required ?? []);
  const isChoice = (name) => mocks[id].input.properties[name]?.enum?.includes(given[name]);
  return Object.fromEntries(needed.map((name) => [name, (isChoice(name) ? given : inputOf(id))[name]]));
}

function sendAs(mock, id, input = inputOf(id)) {
  Object.assign(mock.settings, { role: roleFor(id), isSignedIn: true });
  return mock.send(id, input);
}

describe('every operation', () => {
  const FAILURES = {
    empty: ['404001'],
    timeout: ['504001'],
    expired: ['500002'],
    failedLoads: ['500001'],
    ...Object.fromEntries(Object.keys(SHOW_TYPE).map((name) => [name, ['500001']])),
  };

  test.each(Object.keys(SCENARIOS))(
    'has its own handler and follows the contract in the scenario %s',
    async (scenario) => {
      const mock = simulated();
      const codes = new Set();
      for (const id of IDS) {
        mock.tables.clear();
        mock.settings.scenario = scenario;
        const { body } = await sendAs(mock, id);
        // An example may create a row under the name that the first row has.
        if (body?.flag === false && body.statusCode !== '409000') codes.add(body.statusCode);
        if (body?.statusCode === '500001' && scenario in SHOW_TYPE)
          expect(body.showType).toBe(SHOW_TYPE[scenario]);
      }
      expect(mock.answered).toEqual(IDS);
      expect([...codes]).toEqual(FAILURES[scenario] ?? []);
      expect(mock.waits.filter((ms) => ms === SLOW_MS)).toHaveLength(scenario === 'slow' ? IDS.length : 0);
    },
  );

  test('refuses a visitor and a wrong role as the contract says', async () => {
    const mock = simulated();
    for (const id of IDS) {
      const roles = OPERATIONS[id]['x-roles'];
      const isPublic = roles.includes('visitor');
      mock.settings.isSignedIn = false;
      expect((await mock.send(id, inputOf(id))).status === 401, id).toBe(!isPublic);
      Object.assign(mock.settings, { isSignedIn: true, role: 'enforcer' });
      expect((await mock.send(id, inputOf(id))).status === 403, id).toBe(
        !isPublic && !roles.includes('enforcer'),
      );
    }
  });

  test('finds rows and follows the contract after every create and edit', async () => {
    const mock = simulated();
    for (const id of [...doing('create'), ...doing('update')]) await sendAs(mock, id);
    for (const id of doing('get')) expect(await codeOf(sendAs(mock, id)), id).toBe(OK);
    for (const id of doing('list')) {
      const { list } = (await sendAs(mock, id, leastInputOf(id))).body.data;
      expect(list.length, id).toBeGreaterThan(0);
    }
  });

  test.each(doing('create'))('%s adds to a list', async (id) => {
    const mock = simulated({ scenario: 'empty' });
    expect(await codeOf(sendAs(mock, id))).toBe(OK);
    const totals = [];
    for (const list of doing('list').filter((one) => mocks[one].effect.rows === mocks[id].effect.rows))
      totals.push((await sendAs(mock, list, leastInputOf(list, inputOf(id)))).body.data.total);
    expect(totals).toContain(1);
  });
});

describe('rows', () => {
  test('are created, edited and deleted, and what is left out of an edit is removed', async () => {
    const { call, send } = simulated({ role: 'operator' });
    await call('createPlatform', { id: 'second', name: '二号', hostname: 'two.example.com' });
    expect(await codeOf(send('createPlatform', { id: 'second', name: '重复' }))).toBe('409 409000');
    await call('updatePlatform', { id: 'second', name: '改名' });
    const [first] = (await call('listPlatforms')).list;
    expect([first.id, first.name, first.hostname]).toEqual(['second', '改名', undefined]);

    const { id } = await call('createAddress', ADDRESS);
    await call('deleteAddress', { id });
    expect(await codeOf(send('getAddress', { id }))).toBe('404 404001');
    expect((await call('listAddresses')).total).toBe(3);
  });

  test('lose nothing when changed at once', async () => {
    const { call } = simulated({ scenario: 'empty' });
    await Promise.all([1, 2, 3].map(() => call('createAddress', ADDRESS)));
    expect((await call('listAddresses')).total).toBe(3);
  });

  test('are searched, filtered, ordered and paged', async () => {
    const { call } = simulated({ scenario: 'many' });
    const all = await call('listAttestations', { pageSize: 6 });
    expect(all.total).toBe(500);
    expect((await call('listAttestations', { page: 2, pageSize: 3 })).list).toEqual(all.list.slice(3));
    const [oldest] = (await call('listAttestations', { sortType: 'ascend' })).list;
    expect(oldest.name).toMatch(/ 500$/);
    expect((await call('listAttestations', { q: oldest.name })).list).toEqual([oldest]);
    expect((await call('listAttestations', { createdFrom: all.list[1].createdAt })).total).toBe(2);
    const typesIn = async (...args) => new Set((await call(...args)).list.map(({ type }) => type));
    expect(await typesIn('listAttestations', { type: 'photo' })).toEqual(new Set(['photo']));
    expect(await typesIn('listRightsConfirmations')).toEqual(new Set(['file', 'hash']));
  });

  test('go to the bin and come back, and change their status', async () => {
    const { call } = simulated({ scenario: 'empty' });
    const urls = ['https://example.com/a', 'https://example.com/b'];
    const { list } = await call('createCaptures', { urls });
    const sources = async (input) => (await call('listCaptures', input)).list.map(({ source }) => source);
    await call('deleteAttestation', { id: list[0].id });
    expect([await sources(), await sources({ deleted: true })]).toEqual([[urls[1]], [urls[0]]]);
    expect(await call('restoreAttestation', { id: list[0].id })).toEqual(list[0]);
    expect((await call('cancelCapture', { id: list[0].id })).status).toBe('cancelled');
  });

  test('refuse input that the contract refuses', async () => {
    const { street, ...rest } = ADDRESS;
    const reply = simulated().send('createAddress', { ...rest, phone: '12', colour: 'red' });
    expect((await faultyFields(reply)).sort()).toEqual(['colour', 'phone', 'street']);
  });
});

test('signing in ends the expired login and picks the role, and signing out ends the login', async () => {
  const { call, send } = simulated({ scenario: 'expired' });
  expect(await codeOf(send('getAccount'))).toBe('401 500002');
  await call('signIn', { loginName: 'notary', password: 'anything' });
  expect((await call('getAccount')).role).toBe('notary');
  await call('signOut');
  expect(await codeOf(send('getAccount'))).toBe('401 500002');
});

test('a file is a real one of its type', async () => {
  const mock = simulated();
  const bytesOf = async (id) => Buffer.from(await (await sendAs(mock, id)).response.arrayBuffer());
  expect((await sharp(await bytesOf('getThumbnail')).metadata()).format).toBe('jpeg');
  expect((await sharp(await bytesOf('getFile')).metadata()).format).toBe('png');
  expect((await bytesOf('downloadCertificate')).toString()).toMatch(/^%PDF/);
  for (const id of ['downloadPackage', 'downloadStatement'])
    expect((await bytesOf(id)).toString()).toMatch(/^PK/);
});

describe('a recording', () => {
  test('holds no secret, wherever it stands', () => {
    const redact = createRedactor();
    const link = { url: 'https://example.com/attestation-share/share-secret', isLocal: false };
    const file = writeRecording(
      [
        {
          operation: 'signIn',
          input: { loginName: '13912345678', password: 'typed-secret', undeclared: 'stray-secret' },
          ...ok({ step: 'done', token: 'token-secret' }),
        },
        {
          operation: 'listAddresses',
          input: { q: 'typed-secret 11010119900307123X' },
          ...ok({ list: [], total: 0 }),
        },
        { operation: 'downloadShared', input: { id: 'path-secret', pass: 'query-secret' }, status: 200 },
        {
          operation: 'createShare',
          input: {},
          ...ok({ ...mocks.createShare.example, link, extractionCode: 'code-secret' }),
        },
        {
          operation: 'requestExport',
          input: {},
          ...ok({ ...mocks.requestExport.example, url: '/a?ticket=link-secret' }),
        },
        {
          operation: 'setDictionaryEntries',
          input: { entries: [{ key: 'a', value: 'key-secret' }] },
          ...ok(null),
        },
      ].map(redact),
    );
    expect(file).not.toMatch(/secret|13912345678|11010119900307123X/);
    expect(parseRecording(file)).toHaveLength(6);
  });

  test('keeps every reply within the contract', () => {
    const redact = createRedactor();
    for (const id of IDS.filter((one) => mocks[one].data)) {
      const { body } = redact({ operation: id, input: inputOf(id), ...ok(mocks[id].example) });
      expect(() => assertFollowsContract(id, 200, 'application/json', body)).not.toThrow();
    }
  });

  test('knows every field that is named like a secret as one', () => {
    const NAMED = /(password|token|ticket|secret|phone|idcard|privateKey\w*|(sms|email|confirm)Code)$/i;
    const unmarked = (shape, at) =>
      Object.entries((shape.items ?? shape).properties ?? {}).flatMap(([name, field]) =>
        field.type === 'string' && NAMED.test(name) && !/telephone$/i.test(name) && !('standIn' in field)
          ? `${at}.${name}`
          : unmarked(field, `${at}.${name}`),
      );
    expect(
      IDS.flatMap((id) => [mocks[id].input, mocks[id].data ?? {}].flatMap((one) => unmarked(one, id))),
    ).toEqual([]);
  });

  test('is played in order, however often the pages load, and says what it lacks', async () => {
    const row = mocks.getAddress.example;
    const list = (rows) => ({
      operation: 'listAddresses',
      input: {},
      ...ok({ list: rows, total: rows.length }),
    });
    const calls = [
      list([]),
      list([]),
      { operation: 'createAddress', input: ADDRESS, ...ok(row) },
      list([row]),
    ];
    let played = [];
    const player = createPlayer(calls.map(createRedactor()), {
      get: () => played,
      set: (next) => (played = next),
    });
    const { call, send } = mockClient(player);
    for (let turn = 0; turn < 3; turn++) expect((await call('listAddresses')).total).toBe(0);
    await call('createAddress', { ...ADDRESS, phone: '13912345678' });
    expect((await call('listAddresses')).total).toBe(1);
    for (const [id, input] of [
      ['listAddresses', { q: 'other' }],
      ['createAddress', ADDRESS],
    ])
      expect((await send(id, input)).body.errorMessage).toBe(`This call was not recorded (${id}).`);
  });

  const good = { operation: 'signOut', input: {}, ...ok(null) };
  test.each([
    ['', /not complete JSON/],
    [writeRecording([good]).slice(0, -9), /not complete JSON/],
    ['[]', /not a recording/],
    [writeRecording([good]).replace('"version": 1', '"version": 2'), /of version 2/],
    [writeRecording([]), /no calls/],
    [writeRecording([good, { ...good, operation: 'constructor' }]), /Call 2 /],
    [writeRecording([{ ...good, operation: 'getAccount' }]), /Call 1 /],
    [writeRecording([{ ...good, status: 204 }]), /Call 1 /],
  ])('is refused with a reason when it is bad (%#)', (text, reason) => {
    expect(() => parseRecording(text)).toThrow(reason);
  });
});

test('the build holds no trace of the mocks', () => {
  const files = readdirSync(join(ROOT, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const TRACE = /mockServiceWorker|\[MSW\]|mock-panel|yinzheng-mocks|yinzheng-calls|mocked failure/;
  expect(files.filter((path) => path.endsWith('.js')).length).toBeGreaterThan(100);
  expect(files.filter((path) => TRACE.test(path + readFileSync(path, 'latin1')))).toEqual([]);
});
