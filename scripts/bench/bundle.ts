// The largest bundle: how much memory does its build take, and how long does another user wait meanwhile?
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import * as sdk from '#generated/sdk/index';
import { clientOf, dataOf } from '../../demo/calls';
import { tokenOf } from './lib/api';
import { MIB, report, timesAgainst } from './lib/figures';
import { embedded, install } from './lib/installation';
import { serve } from './lib/product';
import { whileOtherWaits } from './lib/waiting';

const [FEW, MOST, PDF_PAGES] = [40, 200, 500];
const MOST_GROWTH = 1.5;

/** Enlarged noise compresses about as a photo does. */
const photo = (width: number, height: number) =>
  sharp(randomBytes((width * height * 3) / 25), {
    raw: { width: width / 5, height: height / 5, channels: 3 },
  })
    .resize(width, height)
    .jpeg()
    .toBuffer();

async function longPdf() {
  const pdf = await PDFDocument.create();
  for (let number = 1; number <= PDF_PAGES; number++) {
    const page = pdf.addPage();
    page.drawText(`Page ${number}. The licensee may use the mark on shoes.\n`.repeat(20), {
      y: 800,
      size: 11,
    });
    page.drawImage(await pdf.embedJpg(new Uint8Array(await photo(500, 300))), { width: 500, height: 300 });
  }
  return pdf.save();
}

const place = embedded('bundle');
await (await install(place, 0)).stop();
const start = () => serve({ YINZHENG_SCRUB_SECONDS: '0' }, place.data);
let server = await start();
const client = clientOf(server.url, tokenOf(1));

const ids: string[] = [];
for (let number = 0; number < MOST; number++) {
  const [name, content] =
    number === 0
      ? ['long.pdf', await longPdf()]
      : [`${number}.jpg`, await (number % 2 ? photo(1200, 1600) : photo(750, 1600))];
  const { id } = await dataOf(
    sdk.uploadFile({ client, query: { name }, body: new Blob([new Uint8Array(content)]) }),
  );
  ids.push(...(await dataOf(sdk.attestFiles({ client, body: { fileIds: [id] } }))).list.map((row) => row.id));
}
const isRead = async () =>
  (await dataOf(sdk.checkExhibits({ client, body: { ids } }))).list.every(({ state }) => state === 'ready');
while (!(await isRead())) await sleep(3000);

/** The peak resident memory of a server that has done nothing else. */
async function build(count: number) {
  await server.stop();
  server = await start();
  client.setConfig({ baseUrl: server.url });
  const exhibits = ids
    .slice(0, count)
    .map((attestationId) => ({ attestationId, name: '证据', proves: '侵权' }));
  const bundle = await dataOf(
    sdk.createBundle({ client, body: { name: '案件', party: '原告', partMegabytes: 20, exhibits } }),
  );
  const { contents, bytes = 0 } = await whileOtherWaits(
    server.url,
    `Building ${count} exhibits`,
    async () => {
      let edition = await dataOf(sdk.buildBundleEdition({ client, path: { id: bundle.id }, body: {} }));
      for (; edition.status === 'building'; await sleep(1000))
        edition = await dataOf(sdk.getBundleEdition({ client, path: { id: edition.id } }));
      return edition;
    },
  );
  assert(contents && contents.pages > PDF_PAGES + count / 2);
  console.log(`${contents.pages} pages, and a download of about ${(bytes / MIB).toFixed(0)} MiB`);
  return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]) / 1024;
}

const [few, most] = [await build(FEW), await build(MOST)];
report(
  `Peak memory for ${MOST} exhibits, against ${FEW}`,
  timesAgainst(most, few, 'MiB'),
  `${MOST_GROWTH} or less`,
  most <= MOST_GROWTH * few,
);
await server.stop();
