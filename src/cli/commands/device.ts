// A device's side of docs/devices.md. It needs no API key: its own key is its credential.
import {
  createHash,
  createPrivateKey,
  generateKeyPairSync,
  randomBytes,
  sign,
  type KeyObject,
} from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { Client } from '#generated/sdk/client/index';
import { getDictionary, registerDevice, sendDeviceRecording } from '#generated/sdk/index';
import { attempt } from '#rules/attempt';
import { deviceStatement, type DeviceRequest } from '#rules/device-statement';
import { errorCode, readConfig } from '../../server';
import { dataOf, withServer, type ConnectionOptions } from '../connection';
import { reportingFailure, prepareFolder } from '../evidence';
import { streamed, unchangedContent, withFile } from '../files';
import { CommandError, print, printJson, printToStderr, WRONG_USAGE } from '../output';

interface Options extends ConnectionOptions {
  key?: string;
  platform?: string;
}

/** A camera that is still writing a file has touched it more recently than this. */
const SETTLED_MS = 5000;

const keyPathOf = ({ key, data }: Options) =>
  resolve(key ?? join(readConfig({ YINZHENG_DATA: data }).dataDir, 'device.key'));

async function readKey(path: string): Promise<KeyObject> {
  const pem = await withFile(path, (file) => file.readFile());
  const key = attempt(() => createPrivateKey(pem));
  if (key?.asymmetricKeyType === 'ed25519') return key;
  throw new CommandError(`${path} is not an Ed25519 private key.`, WRONG_USAGE);
}

function signerOf(privateKey: KeyObject, platform: string) {
  const { x: key = '' } = privateKey.export({ format: 'jwk' });
  return <Request extends Pick<DeviceRequest, 'action' | 'name'>>({ action, ...fields }: Request) => {
    const fresh = { time: Math.floor(Date.now() / 1000), nonce: randomBytes(18).toString('base64url') };
    const statement = deviceStatement({ action, platform, ...fields, ...fresh } as DeviceRequest);
    const signature = sign(null, Buffer.from(statement), privateKey).toString('base64url');
    return { ...fields, ...fresh, notaryId: platform, key, signature };
  };
}

type Signer = ReturnType<typeof signerOf>;

function asDevice(
  options: Options,
  privateKey: KeyObject,
  work: (client: Client, signed: Signer, platform: string) => Promise<void>,
) {
  async function onPlatform(client: Client) {
    const dictionary = await dataOf(getDictionary({ client, query: { notaryId: options.platform } }));
    const platform = dictionary.frontPlatformInfo.basicInfo.notaryId;
    await work(client, signerOf(privateKey, platform), platform);
  }
  return withServer(options, onPlatform, { needsKey: false });
}

export async function bindDevice(options: Options & { name?: string }) {
  const path = keyPathOf(options);
  if (!existsSync(path)) {
    await prepareFolder(dirname(path));
    const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    await writeFile(path, pem, { mode: 0o600, flag: 'wx', flush: true });
    printToStderr(`Made the device's key: ${path}`);
  }
  await asDevice(options, await readKey(path), async (client, signed) => {
    const query = signed({ action: 'register', name: options.name ?? hostname() });
    const { bindingCode, fingerprint } = await dataOf(registerDevice({ client, query }));
    print(`Fingerprint: ${fingerprint}`);
    print(bindingCode ? `Binding code: ${bindingCode}` : 'This device is bound already.');
    if (bindingCode) printToStderr('Enter it within 15 minutes, under Recorders.');
  });
}

/** Hidden files and folders are the card's or the system's own. */
async function* filesUnder(folder: string): AsyncIterable<string> {
  const unreadable = (error: unknown) =>
    Promise.reject(new CommandError(`${folder} cannot be read (${String(errorCode(error))}).`));
  const entries =
    (await reportingFailure(readdir(folder, { withFileTypes: true }).catch(unreadable), printToStderr)) ?? [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (/^(\.|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$)/.test(entry.name)) continue;
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name));
    else if (entry.isFile()) yield join(folder, entry.name);
  }
}

const sendOne = (client: Client, signed: Signer, path: string, modifiedMs: number) =>
  withFile(path, async (file, bytes) => {
    const hash = createHash('sha256');
    for await (const chunk of unchangedContent(file, bytes)) hash.update(chunk);
    const query = signed({
      action: 'recording',
      name: basename(path),
      sha256: hash.digest('hex'),
      modified: Math.max(0, Math.floor(modifiedMs / 1000)),
    });
    return dataOf(sendDeviceRecording({ client, query, ...streamed(file, bytes) }));
  });

export async function sendFolder(folder: string, options: Options & { json?: boolean }) {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new CommandError(`${folder} is not a folder.`, WRONG_USAGE);
  const keyPath = keyPathOf(options);
  if (!existsSync(keyPath))
    throw new CommandError(`There is no key at ${keyPath}. Run \`yinzheng device bind\` first.`, WRONG_USAGE);
  // Only saves reading a file again. The server itself takes each content once.
  const notesPath = `${keyPath}.sent`;
  const sent = new Set((await readFile(notesPath, 'utf8').catch(() => '')).split('\n'));

  await asDevice(options, await readKey(keyPath), async (client, signed, platform) => {
    for await (const file of filesUnder(resolve(folder))) {
      // If it has gone meanwhile, opening it says so.
      const { size, mtimeMs } = await stat(file).catch(() => ({ size: NaN, mtimeMs: 0 }));
      const note = JSON.stringify([options.server ?? '', platform, file, size, mtimeMs]);
      if (sent.has(note) || file === keyPath || file === notesPath) continue;
      if (size === 0 || Math.abs(Date.now() - mtimeMs) < SETTLED_MS) {
        printToStderr(`${file} is empty or still being written, and is left for the next run.`);
        continue;
      }
      const receipt = await reportingFailure(sendOne(client, signed, file, mtimeMs), (error) =>
        options.json ? printJson({ file, no: null, error }) : printToStderr(`${file}: ${error}`),
      );
      if (!receipt) continue;
      await appendFile(notesPath, `${note}\n`);
      if (options.json) printJson({ file, ...receipt });
      else print(`${receipt.no}  ${file}${receipt.isNew ? '' : '  (sent before)'}`);
    }
  });
}
