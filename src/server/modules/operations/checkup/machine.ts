// The doctor's checks of this machine and its settings. They need no database.
import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { CheckupFinding } from '#generated/types';
import { formatSize } from '#rules/format';
import { SAMPLE_URL } from '#rules/sample';
import type { Config } from '../../../config';
import { layoutOf } from '../../../data-folder';
import { freeBytes } from '../../../durable-files';
import { withScratchFolder } from '../../../scratch';
import type { BlobStore, Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { examine, ok, problem, skipped, warning } from './finding';

const LOW_DISK_BYTES = 2 * 1024 ** 3;
const OTHERS_MAY_READ = 0o077;

async function checkDisk({ dataDir, minFreeBytes }: Config) {
  const free = await freeBytes(dataDir);
  const message = `${formatSize(free)} are free under ${dataDir}.`;
  if (free < minFreeBytes) return problem(message, 'Free some space. Until then, new evidence is refused.');
  return free < minFreeBytes + LOW_DISK_BYTES ? warning(message, 'Free some space soon.') : ok(message);
}

function checkMasterKeyFile({ dataDir }: Config) {
  const { masterKey } = layoutOf(dataDir);
  if (!existsSync(masterKey) || process.platform === 'win32')
    return skipped('There is no file mode to check.');
  return statSync(masterKey).mode & OTHERS_MAY_READ
    ? warning(`${masterKey} is open to other users.`, 'Give it the mode 600.')
    : ok('Only its owner can read the master key.');
}

async function tryStore(blobs: BlobStore) {
  const [id, content] = [randomUUID(), randomBytes(1024)];
  await blobs.write(id, Readable.from([content]));
  const read = await buffer(blobs.read(id)).finally(() => blobs.remove(id));
  return content.equals(read)
    ? ok('A trial file was written, read back and removed.')
    : problem('A trial file came back changed.', 'Stop using this store, and run `yinzheng audit`.');
}

async function checkBrowser(services: Uses<'config' | 'capturer' | 'scratchDir'>) {
  if (!services.config.capture.chromiumPath)
    return warning(
      'No browser was found, so this process captures no page.',
      'Install Chromium, or name a browser in YINZHENG_CHROMIUM.',
    );
  const request = {
    url: SAMPLE_URL,
    selector: '',
    ignoreSelectors: [],
    signal: AbortSignal.timeout(2 * MINUTE),
  };
  const look = await withScratchFolder(services, (workDir) =>
    services.capturer.inspect({ ...request, workDir }),
  );
  if ('problem' in look) return problem(look.problem.en, 'Check that this user can start the browser.');
  return process.getuid?.() === 0
    ? warning('The browser works, but has no sandbox as root.', 'Run Yinzheng as an ordinary user.')
    : ok('The browser rendered the bundled sample page.');
}

function checkAddress({ host, publicUrl, trustedProxies }: Config) {
  if (!publicUrl)
    return ['127.0.0.1', '::1', 'localhost'].includes(host)
      ? ok('Only this machine can connect.')
      : warning('Other machines can connect, but certificates carry no link.', 'Set YINZHENG_PUBLIC_URL.');
  if (!publicUrl.startsWith('https:'))
    return warning(`${publicUrl} sends passwords unencrypted.`, 'Put a proxy with TLS in front.');
  return trustedProxies.length === 0
    ? warning(
        "Every user has the proxy's address, in evidence and in rate limits.",
        'Set YINZHENG_TRUSTED_PROXIES.',
      )
    : ok(`The public address is ${publicUrl}.`);
}

export async function checkMachine(
  services: Uses<'config' | 'capturer' | 'scratchDir'>,
): Promise<CheckupFinding[]> {
  const { config } = services;
  const advice = 'Check the data folder.';
  return [
    await examine('disk', advice, () => checkDisk(config)),
    await examine('master key', advice, () => checkMasterKeyFile(config)),
    await examine('address', advice, () => checkAddress(config)),
    await examine('browser', 'Check that this user can start the browser.', () => checkBrowser(services)),
  ];
}

export const checkStore = (open: () => Promise<BlobStore>) =>
  examine('store', "Check the store's settings, rights and free space.", async () => tryStore(await open()));
