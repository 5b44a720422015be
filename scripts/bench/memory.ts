// How much peak memory grows for a file too large for a plain ZIP.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chunksOf, MIB, report } from './lib/figures';
import { folder, runCommand, serve } from './lib/product';

const FILE_MIB = 4096;
const TARGET_MIB = 200;
/** Lets the garbage of start-up go, which would otherwise hide growth. */
const SETTLE_MS = 15_000;

if (process.platform !== 'linux') {
  console.error("This benchmark reads the server's memory from /proc, so it needs Linux.");
  process.exit(2);
}

const server = await serve();
const trustFile = join(folder, 'trust.json');
writeFileSync(trustFile, (await runCommand('trust')).stdout);

function serverBytes(field: 'VmRSS' | 'VmHWM') {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) * 1024;
}

/** Resets the kernel's high-water mark. The function returned gives the peak's rise since. */
function watchServer() {
  writeFileSync(`/proc/${server.pid}/clear_refs`, '5');
  const before = serverBytes('VmRSS');
  return () => serverBytes('VmHWM') - before;
}

async function attestAndVerify(mebibytes: number) {
  const file = join(folder, 'evidence.bin');
  await writeFile(file, chunksOf(mebibytes));
  const uploadGrowth = watchServer();
  const attest = await runCommand('attest', file, '--out', folder, '--json');
  const upload = uploadGrowth();
  rmSync(file);
  const { package: path } = JSON.parse(attest.stdout) as { package: string };
  const verify = await runCommand('verify', path, '--trust', trustFile);
  return { path, upload, attest: attest.peakBytes, verify: verify.peakBytes };
}

async function download(packagePath: string) {
  const growth = watchServer();
  const response = await fetch(`${server.url}/api/attestation/zip/${basename(packagePath, '.zip')}`, {
    headers: { authorization: `Bearer ${server.token}` },
  });
  if (!response.ok || !response.body) throw new Error(await response.text());
  await writeFile(packagePath, response.body);
  return growth();
}

// The small file loads the code and the certificate's font, and gives each command's baseline.
const small = await attestAndVerify(1);
await sleep(SETTLE_MS);
const large = await attestAndVerify(FILE_MIB);
const downloadGrowth = await download(large.path);
await server.stop();

for (const [figure, bytes] of Object.entries({
  'Server, upload to first download': large.upload,
  'Server, download': downloadGrowth,
  'yinzheng attest': large.attest - small.attest,
  'yinzheng verify': large.verify - small.verify,
}))
  report(
    figure,
    `grows ${(bytes / MIB).toFixed(0)} MiB`,
    `under ${TARGET_MIB} MiB`,
    bytes < TARGET_MIB * MIB,
  );

execFileSync('unzip', ['-tq', large.path], { stdio: 'inherit' });
