import { transact } from '../../../db/database';
import type { Call, Handlers } from '../../../http/call';
import { FileReply } from '../../../http/file-reply';
import { recordCustody, type SealedRow } from '../../evidence';
import { certificateFile } from '../certificate/editions';
import type { PackageServices } from '../package/package';
import { requireProcessStatement } from '../process/statement';
import { nameOfShare } from './custody';
import { findByPass, numberedRecord } from './pass';

/** The papers of a shared record. Its package holds them too, so they tell a visitor nothing more. */
export function sharedPaperHandlers(services: PackageServices) {
  const { db } = services;

  async function handOut(
    { query }: Pick<Call<'getSharedCertificate'>, 'query'>,
    paperOf: (services: PackageServices, row: SealedRow) => ReturnType<typeof certificateFile>,
  ) {
    const share = await findByPass(services, query.pass);
    const row = await numberedRecord(db, share, query.no);
    const paper = await paperOf(services, row);
    await transact(db, (tx) => recordCustody(tx, row.id, 'downloadedByShare', undefined, nameOfShare(share)));
    return new FileReply(paper);
  }

  return {
    getSharedCertificate: (call) => handOut(call, certificateFile),
    getSharedCleanlinessStatement: (call) => handOut(call, requireProcessStatement),
  } satisfies Partial<Handlers>;
}
