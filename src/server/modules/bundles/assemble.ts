import { buffer } from 'node:stream/consumers';
import { only } from '../../db/database';
import {
  currentCertificate,
  custodyForOthers,
  sealedFiles,
  type Archive,
  type PackageServices,
} from '../delivery';
import { readChecked, type SealedRow } from '../evidence';
import { readDocument, type Issued } from '../judicial';
import { courtFactsOf, documentsIn, type Listed } from './court-facts';
import { listAsDocx, listAsPdf } from './evidence-list';
import { coverOf, declarationOf, instructionsOf } from './papers';
import { photoPages, screenshotPages } from './pictures';
import type { BundleRow } from './tables';
import { Volumes } from './volumes';

const MEGABYTE = 1_000_000;
/** A larger picture stays in its package. */
const MAX_PICTURE_BYTES = 100 * MEGABYTE;

async function addPictures(services: PackageServices, volumes: Volumes, row: SealedRow, caption: string) {
  for (const file of await sealedFiles(services, row)) {
    if (!/^image\/(png|jpeg|webp|gif|avif|tiff)$/.test(file.mediaType) || file.bytes > MAX_PICTURE_BYTES)
      continue;
    const content = await buffer(readChecked(services, file));
    const named = `${caption} ${file.path}`;
    const isScreenshot = file.role === 'screenshot' || file.role === 'linked';
    for await (const page of isScreenshot
      ? screenshotPages(content, named, row.device === 'phone')
      : photoPages(content, named))
      await volumes.addPicture(page);
  }
}

/** The volumes come first, because the list needs their page numbers. */
export async function fillBundle(
  services: PackageServices,
  archive: Archive,
  bundle: BundleRow,
  rows: SealedRow[],
  issued: Issued[],
) {
  const volumes = new Volumes(bundle.partMegabytes * MEGABYTE, (volume, pdf) =>
    archive.addStream(`2-证据册-${String(volume).padStart(2, '0')}.pdf`, pdf),
  );
  const listed: Listed[] = [];
  for (const [index, exhibit] of bundle.exhibits.entries()) {
    const row = only(rows.slice(index));
    const entry = {
      ...exhibit,
      row,
      number: index + 1,
      facts: await courtFactsOf(services, row),
      issued: issued.filter(({ attestationId }) => attestationId === row.id),
    };
    const caption = `Exhibit ${entry.number}  ${row.no}`;
    const firstPage = volumes.page + 1;
    await volumes.addPdf(await coverOf(entry, await sealedFiles(services, row)), caption);
    const firstVolume = volumes.volume;
    await volumes.addPdf(
      (await currentCertificate(services, row)).pdf,
      `${caption}  copy of certificate.pdf`,
    );
    await addPictures(services, volumes, row, caption);
    const volume = [...new Set([firstVolume, volumes.volume])].join('–');
    listed.push({ ...entry, pages: `${firstPage}–${volumes.page}\n第 ${volume} 册` });
  }
  await volumes.close();
  archive.add('1-证据目录.pdf', await listAsPdf(bundle, listed));
  archive.add('1-证据目录.docx', await listAsDocx(bundle, listed));
  archive.add('3-核验说明.pdf', await instructionsOf(listed));
  archive.add('4-declaration-unsigned.pdf', await declarationOf(bundle, listed));
  for (const [path, document] of documentsIn(issued))
    await archive.addStream(path, (await readDocument(services, document)).content);
  await archive.addPackages(rows, custodyForOthers);
}
