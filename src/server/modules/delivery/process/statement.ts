// 取证过程及清洁性说明: how the platform obtained a capture or a recording, from what it sealed at the time.
import { isObserved, PROCESS_TITLE } from '#rules/evidence-texts';
import type { RemoteAction } from '#rules/remote-browser';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { manifestOf, type SealedRow } from '../../evidence';
import { DELIVERY_ERRORS } from '../errors';
import { manifestFiles, readSealedJson } from '../sealed-files';
import { statementOf, type ProcessStatement } from './describe';
import type { Statements } from './render';
import type { Report } from './report';

export type { ProcessStatement };

type SigningServices = Uses<'db' | 'blobs' | 'keyring' | 'logger'>;

/** Its name in a package, and in the custody chain. */
export const PROCESS_ENTRY = 'process-statement.pdf';

/** Undefined for evidence whose making the platform did not observe, such as an upload. */
export async function describeProcess(
  services: Uses<'db' | 'blobs' | 'logger'>,
  row: SealedRow,
  { withoutDetails = false } = {},
): Promise<ProcessStatement | undefined> {
  if (!isObserved(row)) return undefined;
  const sealed = await manifestFiles(services, row);
  const read = <Content>(wanted: string) =>
    readSealedJson<Content>(
      services,
      sealed.find(({ role }) => role === wanted),
    );
  return statementOf({
    manifest: manifestOf(row),
    withoutDetails,
    manifestSha256: row.manifestSha256,
    report: await read<Report>('report'),
    log: await read<RemoteAction[]>('actions'),
  });
}

/** Unsigned. The PDF libraries take a while to load, and most starts never need them. */
export const renderProcessStatements = async (statements: Statements) =>
  (await import('./render')).renderStatements(statements);

/** One record's statement as a signed PDF. It says only what is sealed, so it needs no editions. */
export async function signedProcessStatement(services: SigningServices, row: SealedRow) {
  const statement = await describeProcess(services, row);
  if (!statement) return undefined;
  const entries = [{ heading: '基本情况', statement }];
  const unsigned = await renderProcessStatements({ subject: row.no, entries });
  const { signPdf } = await import('../../../pdf/sign');
  const content = await signPdf(unsigned, services.keyring.certificate, {
    name: 'Yinzheng',
    reason: `${PROCESS_TITLE.zh} ${row.no}`,
    at: new Date(),
  });
  return { name: `${row.no}-${PROCESS_TITLE.zh}.pdf`, mediaType: 'application/pdf', content };
}

export async function requireProcessStatement(services: SigningServices, row: SealedRow) {
  const file = await signedProcessStatement(services, row);
  if (!file) throw new ApiError(DELIVERY_ERRORS.notObserved);
  return file;
}
