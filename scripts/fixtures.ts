// `npx tsx scripts/fixtures.ts`, after a build: saves this release's backup and packages, which later releases must open.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { SAMPLE_URL } from '#rules/sample';
import { readConfig, startServer, VERSION } from '../src/server/index';
import { NO_SETTINGS } from '../src/server/config';
import { attestations } from '../src/server/modules/evidence/tables';
import { BIN, ROOT } from './lib/project.js';

const folder = join(ROOT, 'tests/fixtures/releases', VERSION);
if (existsSync(folder)) {
  console.error(`${folder} exists. Remove it first, but only if ${VERSION} has not been released.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'yinzheng-fixtures-'));
const out = join(scratch, 'out');
mkdirSync(out);
const settings = {
  ...NO_SETTINGS,
  YINZHENG_DATA: join(scratch, 'data'),
  YINZHENG_PORT: '0',
  YINZHENG_LOG_LEVEL: 'warn',
};
const server = await startServer(readConfig(settings));

async function yinzheng(args: string[], apiKey = '') {
  const env = { ...process.env, ...settings, YINZHENG_API_KEY: apiKey };
  return (await promisify(execFile)(process.execPath, [BIN, ...args], { env })).stdout;
}

try {
  await yinzheng(['account', 'add', 'holder', '--name', '示例律师事务所']);
  const apiKey = (await yinzheng(['account', 'key', 'holder'])).trim();
  const sealed: { what: string; no: string }[] = [];
  async function seal(what: string, ...command: string[]) {
    const line = await yinzheng([...command, '--server', server.url, '--out', out, '--json'], apiKey);
    sealed.push({ what, no: basename((JSON.parse(line) as { package: string }).package, '.zip') });
  }

  const file = join(scratch, '合同.txt');
  writeFileSync(file, '甲方与乙方的示例合同。A sample contract.\n');
  await seal('a file, under keys since retired', 'attest', file);
  for (const purpose of ['root', 'log', 'package']) await yinzheng(['keys', 'rotate', purpose]);
  await seal('a captured page', 'capture', SAMPLE_URL);

  writeFileSync(join(out, 'trust.json'), await yinzheng(['trust']));
  await yinzheng(['backup', join(out, 'backup.tar')]);
  const rows = await server.services.db.select().from(attestations);
  const records = sealed.map((record) => {
    const manifest = rows.find(({ no }) => no === record.no)?.manifest ?? '';
    return { ...record, manifestSha256: createHash('sha256').update(manifest).digest('hex') };
  });
  writeFileSync(join(out, 'contents.json'), `${JSON.stringify({ apiKey, records }, null, 2)}\n`);
  cpSync(out, folder, { recursive: true });
  console.log(`Saved ${folder}`);
} finally {
  await server.stop();
  rmSync(scratch, { recursive: true, force: true });
}
