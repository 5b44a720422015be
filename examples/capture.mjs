// Captures a page with an API key, and saves its evidence package.
// Usage: YINZHENG_API_KEY=yzk_… node capture.mjs SERVER_URL PAGE_URL
import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCaptures, downloadPackage, getAttestation } from 'yinzheng/sdk';
import { createClient } from 'yinzheng/sdk/client';

const [baseUrl, pageUrl = ''] = process.argv.slice(2);
const client = createClient({
  baseUrl,
  headers: { Authorization: `Bearer ${process.env.YINZHENG_API_KEY}` },
});
const options = /** @type {const} */ ({ client, throwOnError: true });

// If the reply is lost, the same key makes it safe to ask again.
const queued = await createCaptures({
  ...options,
  body: { urls: [pageUrl] },
  headers: { 'Idempotency-Key': randomUUID() },
});
let [evidence] = queued.data.data.list;

// A webhook for evidence.sealed and evidence.failed would spare this loop.
while (evidence && ['queued', 'collecting', 'uploading'].includes(evidence.status)) {
  await sleep(1000);
  evidence = (await getAttestation({ ...options, body: { id: evidence.id } })).data.data;
}
for (const warning of evidence?.warnings ?? []) console.error(warning.en);
if (evidence?.status !== 'collected') throw new Error(`The capture ended as "${evidence?.status}".`);

// As a stream, since a package may be larger than memory.
const { response } = await downloadPackage({
  ...options,
  path: { attestationNo: evidence.no },
  parseAs: 'stream',
});
await pipeline(response.body ?? [], createWriteStream(`${evidence.no}.zip`));
console.log(`${evidence.no}.zip ${evidence.outcome}`);
