import type { Certificate } from '#generated/types';
import { Sheet } from '../../../pdf/sheet';
import { writeContinued, writeDetails, writeEnglish } from './details';
import { writeFirstPage } from './first-page';
import type { Picture } from './picture';
import { TITLE } from './wording';

/** Page one is in Beijing time. The later pages give `timeZone`, beside UTC. */
export async function renderCertificate(certificate: Certificate, timeZone: string, picture?: Picture) {
  const { no, edition, issuedAt } = certificate;
  const sheet = new Sheet({
    Title: `${TITLE.zh} ${no}`,
    Creator: 'Yinzheng',
    CreationDate: new Date(issuedAt),
  });
  const continued = await writeFirstPage(sheet, certificate, picture);
  sheet.doc.addPage();
  writeContinued(sheet, continued);
  writeDetails(sheet, certificate, timeZone);
  writeEnglish(sheet, certificate, timeZone);
  return sheet.finish(`${no} · 第 ${edition} 版`, { isFramed: true, style: 'largeNote' });
}
