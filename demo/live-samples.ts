import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#generated/sdk/client/index';
import * as sdk from '#generated/sdk/index';
import { sha256Hex } from '#proof';
import { deviceStatement, type DeviceRequest } from '#rules/device-statement';
import { dataOf } from './calls';

export async function untilSettled(client: Client, id: string) {
  while (
    ['queued', 'collecting', 'uploading'].includes(
      (await dataOf(sdk.getAttestation({ client, body: { id } }))).status,
    )
  )
    await sleep(300);
}

/** A few seconds of the remote browser on the sample site, shared by a link. */
export async function addRecording(client: Client, url: string, caseId: string) {
  const { id } = await dataOf(sdk.createProcess({ client, body: { url, caseId, name: '示例过程录像' } }));
  const request = { client, body: { id } };
  const isOpening = async () =>
    (await sdk.getProcessLink(request)).error && !(await dataOf(sdk.getProcessTime(request))).isEnding;
  while (await isOpening()) await sleep(300);
  await sleep(2000);
  await dataOf(sdk.stopProcess(request));
  await untilSettled(client, id);
  await dataOf(sdk.createShare({ client, body: { id, validDays: 365, recipient: '示例法院' } }));
}

/** A bound device, and a picture from it that waits to be paid for. */
export async function addDevice(enforcer: Client, picture: Uint8Array<ArrayBuffer>) {
  const { privateKey } = generateKeyPairSync('ed25519');
  const fresh = (name: string) => ({ name, time: Math.floor(Date.now() / 1000), nonce: randomUUID() });
  const signed = (request: DeviceRequest) => ({
    key: privateKey.export({ format: 'jwk' }).x ?? '',
    signature: sign(null, Buffer.from(deviceStatement(request)), privateKey).toString('base64url'),
  });

  const device = fresh('示例记录仪');
  const registration = { ...device, ...signed({ ...device, action: 'register', platform: 'default' }) };
  const { bindingCode = '' } = await dataOf(sdk.registerDevice({ client: enforcer, query: registration }));
  await dataOf(sdk.bindDevice({ client: enforcer, body: { bindingCode } }));

  const file = { ...fresh('示例现场.png'), sha256: sha256Hex(picture), modified: device.time };
  const query = { ...file, ...signed({ ...file, action: 'recording', platform: 'default' }) };
  await dataOf(sdk.sendDeviceRecording({ client: enforcer, query, body: new Blob([picture]) }));
}
