import { getTrust, importSigningKey, listSigningKeys, rotateSigningKey } from '#generated/sdk/index';
import type { KeyPurpose, SigningKeyInfo } from '#generated/types';
import { parseTrust, toBytes, encodeTrust, trustFingerprint } from '#proof';
import { withFile } from '../files';
import { dataOf, withInstallation, withServer, type ConnectionOptions } from '../connection';
import { CommandError, print, printJson, printToStderr, WRONG_USAGE } from '../output';

interface Options {
  data?: string;
}

const MAX_PEM_BYTES = 64 * 1024;
const IN_TRUST_FILE: KeyPurpose[] = ['root', 'log', 'package'];

const dayOf = (instant: string) => instant.slice(0, 10);

function stateOf({ retiredAt, expiresAt }: SigningKeyInfo) {
  if (retiredAt) return `retired ${dayOf(retiredAt)}`;
  if (!expiresAt) return 'in use';
  return Date.parse(expiresAt) < Date.now()
    ? `EXPIRED ${dayOf(expiresAt)}`
    : `in use until ${dayOf(expiresAt)}`;
}

function printKey(key: SigningKeyInfo) {
  const { purpose, fingerprint, createdAt, name = '' } = key;
  const columns = [
    purpose.padEnd(11),
    fingerprint.slice(0, 16),
    dayOf(createdAt),
    stateOf(key).padEnd(23),
    name,
  ];
  print(columns.join('  ').trimEnd());
}

export const listKeys = ({ data, json }: Options & { json?: boolean }) =>
  withInstallation(data, async (client) => {
    const { list } = await dataOf(listSigningKeys({ client }));
    for (const key of list) (json ? printJson : printKey)(key);
  });

export const rotateKey = (purpose: KeyPurpose, { data }: Options) =>
  withInstallation(data, async (client) => {
    (await dataOf(rotateSigningKey({ client, body: { purpose } }))).list.forEach(printKey);
    if (IN_TRUST_FILE.includes(purpose))
      printToStderr(
        'The trust file has changed. Publish the new one, from `yinzheng trust`: it covers old packages too.',
      );
    if (purpose === 'log') printToStderr('Any witnesses need the new log key.');
  });

const readPem = (path: string) =>
  withFile(path, async (file, bytes) => {
    if (bytes > MAX_PEM_BYTES) throw new CommandError(`${path} is too large to be PEM.`, WRONG_USAGE);
    const text = await file.readFile('utf8');
    if (!text.includes('-----BEGIN '))
      throw new CommandError(`${path} is not PEM. openssl converts DER and PKCS #12 files.`, WRONG_USAGE);
    return text;
  });

export async function importKey({ data, certificate, key }: Options & { certificate: string; key: string }) {
  const body = { certificatePem: await readPem(certificate), privateKeyPem: await readPem(key) };
  await withInstallation(data, async (client) => {
    (await dataOf(importSigningKey({ client, body }))).list.forEach(printKey);
  });
}

export async function trust(options: ConnectionOptions) {
  const { content } = await withServer(options, (client) => dataOf(getTrust({ client })), {
    needsKey: false,
  });
  const keys = parseTrust(toBytes(content));
  if (!keys) throw new CommandError('The server sent a trust file that this version cannot read.');
  process.stdout.write(encodeTrust(keys));
  printToStderr(`Fingerprint: ${trustFingerprint(keys)}`);
}
