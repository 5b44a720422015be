// Attests a file twice: by uploading it, and by its digest alone. It prints both preservation numbers.
// Usage: YINZHENG_API_KEY=yzk_… node attest.mjs SERVER_URL FILE
import { createHash } from 'node:crypto';
import { createReadStream, openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { attestDigest, attestFiles, uploadFile } from 'yinzheng/sdk';
import { createClient } from 'yinzheng/sdk/client';

const [baseUrl, path = ''] = process.argv.slice(2);
const client = createClient({
  baseUrl,
  headers: { Authorization: `Bearer ${process.env.YINZHENG_API_KEY}` },
});
const options = /** @type {const} */ ({ client, throwOnError: true });
const name = basename(path);

// A file's Blob is read as it is sent, up to 4 GiB on Node 20. For bytes in memory, use `new Blob([buffer])`.
const uploaded = await uploadFile({ ...options, query: { name }, body: await openAsBlob(path) });
const byFile = await attestFiles({ ...options, body: { fileIds: [uploaded.data.data.id] } });
console.log(byFile.data.data.list[0]?.no);

const hash = createHash('sha256');
for await (const chunk of createReadStream(path)) hash.update(chunk);
const byDigest = await attestDigest({ ...options, body: { name, sha256: hash.digest('hex') } });
console.log(byDigest.data.data.no);
