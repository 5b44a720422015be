import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { freePort, supervise } from './daemon.js';
import { ROOT, run, tell } from './project.js';

const PREFIX = join(ROOT, 'node_modules/.cache/seaweedfs');
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

async function findWeed() {
  if (!spawnSync('weed', ['version']).error) return 'weed';
  const installed = join(PREFIX, 'bin/weed');
  if (!existsSync(installed)) {
    tell('Installing SeaweedFS from conda-forge…');
    await run('micromamba', ['create', '-q', '-y', '-p', PREFIX, '-c', 'conda-forge', 'seaweedfs']);
  }
  if (!existsSync(installed))
    throw new Error('This needs SeaweedFS. Put its `weed`, or micromamba, on the path.');
  return installed;
}

/** Starts a new S3 store on loopback, with one bucket. `settings` point Yinzheng at it. */
export async function startSeaweed() {
  const weed = await findWeed();
  const cwd = mkdtempSync(join(tmpdir(), 'yinzheng-seaweed-'));
  const [accessKey, secretKey, Bucket] = ['test', randomUUID(), 'evidence'];
  const identities = [
    { name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin', 'Read', 'Write', 'List'] },
  ];
  writeFileSync(join(cwd, 's3.json'), JSON.stringify({ identities }));
  const ports = await Promise.all(PORTS.map(() => freePort()));
  const endpoint = `http://127.0.0.1:${ports[PORTS.indexOf('s3.port')]}`;
  const args = [
    ...'server -s3 -dir=. -s3.config=s3.json -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3.port.iceberg=0'.split(' '),
    ...'-master.telemetry=false -master.volumeSizeLimitMB=256 -volume.max=50'.split(' '),
    ...PORTS.map((flag, index) => `-${flag}=${ports[index]}`),
  ];
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    forcePathStyle: true,
    maxAttempts: 1,
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
  });
  const server = await supervise({
    name: 'SeaweedFS',
    start: () => spawn(weed, args, { cwd }),
    async isReady() {
      await client.send(new CreateBucketCommand({ Bucket })).catch(() => undefined);
      return Boolean(
        await client.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: 'x'.repeat(4096) })),
      );
    },
  });
  return {
    settings: {
      YINZHENG_S3_ENDPOINT: endpoint,
      YINZHENG_S3_BUCKET: Bucket,
      YINZHENG_S3_KEY_ID: accessKey,
      YINZHENG_S3_SECRET: secretKey,
    },
    crash: server.crash,
    stop: () => server.kill().then(() => rmSync(cwd, { recursive: true, force: true })),
  };
}
