import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createDevice } from '../support/device';
import { openPackage } from '../support/login-shop';
import { balanceOf, openShop, tally } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, OK } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { digestsOf, shell } from '../support/tools';

const platform = await startPlatform();
const { visitor } = platform;
const shop = await openShop(platform, { recorder: 500 });

async function bound() {
  const [enforcer, device] = [await platform.addAccount({ role: 'enforcer' }), createDevice(visitor)];
  const recordings = async () =>
    Promise.all((await enforcer.call('listDeviceRecordings')).list.map(({ id }) => enforcer.settled(id)));
  return { enforcer, device, recordings, id: (await device.bindTo(enforcer)).id };
}

test('a code binds once, and a bound device gets no other', async () => {
  const [first, second, device] = [
    await platform.addAccount({ role: 'enforcer' }),
    await platform.addAccount({ role: 'enforcer' }),
    createDevice(visitor),
  ];
  const { bindingCode, fingerprint } = await device.register();
  expect(
    await first.call('findDevice', { bindingCode: bindingCode.toLowerCase().replace('-', ' ') }),
  ).toMatchObject({ name: '记录仪 01', fingerprint });
  const codes = await Promise.all(
    [first, second].map((enforcer) => codeOf(enforcer.send('bindDevice', { bindingCode }))),
  );
  expect([tally(codes), await device.register()]).toEqual([{ [OK]: 1, '400 400001': 1 }, { fingerprint }]);
});

test('a recording is sealed on arrival, once, and paying releases it', async () => {
  const { enforcer, device, recordings } = await bound();
  const receipts = (await atOnce(4, () => device.send('执法视频'))).map(({ body }) => body.data);
  expect([receipts.filter(({ isNew }) => isNew).length, new Set(receipts.map(({ no }) => no)).size]).toEqual([
    1, 1,
  ]);
  const [{ id, no, status, proof, files }] = await recordings();
  expect([status, proof.logIndex >= 0, String(await enforcer.call('getFile', { id: files[0].id }))]).toEqual([
    'awaitingPayment',
    true,
    '执法视频',
  ]);
  for (const [operation, input] of [
    ['downloadCertificate', { id }],
    ['createShare', { id, validDays: 1 }],
  ])
    expect(await codeOf(enforcer.send(operation, input))).toBe('409 409307');

  expect(await codeOf(enforcer.send('payForRecording', { id }))).toBe('402 402601');
  await shop.recharge(enforcer, 1000);
  await atOnce(5, () => enforcer.call('payForRecording', { id }));
  expect([await balanceOf(enforcer), await codeOf(enforcer.send('deleteUnpaidRecording', { id }))]).toEqual([
    [500, 0],
    '409 409703',
  ]);

  const { publicKey, statement, signature } = (
    await openPackage(await enforcer.call('downloadPackage', { attestationNo: no }))
  ).json('report');
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'key'),
    Buffer.concat([Buffer.from('302a300506032b6570032100', 'hex'), Buffer.from(publicKey, 'base64url')]),
  );
  writeFileSync(join(folder, 'statement'), statement);
  writeFileSync(join(folder, 'signature'), Buffer.from(signature, 'base64url'));
  expect(statement).toContain(digestsOf('执法视频').sha256);
  expect(
    shell(
      'openssl pkeyutl -verify -pubin -keyform DER -inkey key -rawin -in statement -sigfile signature',
      folder,
    ),
  ).toContain('Successfully');
});

test('another officer reaches neither the device nor what it sent', async () => {
  const { device, recordings, id } = await bound();
  await device.send('别人的');
  const [other, [recording]] = [await platform.addAccount({ role: 'enforcer' }), await recordings()];
  const tries = [
    ...['getDevice', 'unbindDevice'].map((operation) => other.send(operation, { id })),
    ...['getDeviceRecording', 'payForRecording', 'deleteUnpaidRecording'].map((operation) =>
      other.send(operation, { id: recording.id }),
    ),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual(Array(5).fill(404));
  expect([(await other.call('listDevices')).total, (await other.call('listDeviceRecordings')).total]).toEqual(
    [0, 0],
  );
});

test('an unpaid one can be deleted', async () => {
  const { enforcer, device, recordings } = await bound();
  await device.send('误录');
  await enforcer.call('deleteUnpaidRecording', { id: (await recordings())[0].id });
  expect(await recordings()).toEqual([]);
});

test('bad signatures, replays, stale clocks, other bytes and unbound devices are refused', async () => {
  const { enforcer, device, recordings, id } = await bound();
  const sending = (input) => codeOf(visitor.send('sendDeviceRecording', input));
  const good = device.request('真的');
  expect(await sending({ ...good, name: '别的.mp4' })).toBe('401 401701');
  expect(await sending({ ...good, signature: createDevice(visitor).request('真的').signature })).toBe(
    '401 401701',
  );
  expect(await sending(device.request('真的', good.time - 400))).toBe('401 401702');
  expect(await sending({ ...good, content: '假的' })).toBe('400 400701');
  expect(await sending(good)).toBe('401 401703');
  expect(await codeOf(createDevice(visitor).send('真的'))).toBe('403 403701');
  await enforcer.call('unbindDevice', { id });
  expect([await codeOf(device.send('真的')), await recordings()]).toEqual(['403 403701', []]);
});
