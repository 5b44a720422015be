import { operations } from '#generated/operations';
import { describeCertificate, ENTRY, parseCertificates } from '#proof';
import { apiPath } from '#rules/pages';
import type { Handlers } from '../../http/call';
import { FileReply } from '../../http/file-reply';
import { wholeList } from '../../http/paging';
import type { Uses } from '../../services';
import { shortLink } from '../accounts';
import { evidenceFiles, findDownloadable, loadProofs, recordDownload } from '../evidence';
import { certificateFile, currentCertificate, withoutPrinting } from './certificate/editions';
import { assemblePackage, handOutPackage } from './package/package';
import { PROCESS_ENTRY, requireProcessStatement } from './process/statement';
import { serveFile } from './serve-file';

const chainOf = (pem: string) => parseCertificates(pem).map(describeCertificate);

export function downloadHandlers(services: Uses<'db' | 'blobs' | 'keyring' | 'config' | 'logger'>) {
  const { db } = services;
  return {
    getFile: (call) => serveFile(services, call),

    async downloadPackage({ caller, path }) {
      const row = await findDownloadable(db, caller, { no: path.attestationNo });
      return new FileReply({
        mediaType: 'application/zip',
        ...(await handOutPackage(services, row, caller.actor)),
      });
    },

    async getCertificate({ caller, query }) {
      const row = await findDownloadable(db, caller, query);
      const { content, edition, issuedAt } = await currentCertificate(services, row);
      return { ...withoutPrinting(content), edition, issuedAt: issuedAt.toISOString() };
    },

    async downloadCertificate({ caller, query }) {
      const row = await findDownloadable(db, caller, query);
      const file = await certificateFile(services, row, query.edition);
      await recordDownload(db, row.id, caller.actor, ENTRY.certificate);
      return new FileReply(file);
    },

    async downloadCleanlinessStatement({ caller, query }) {
      const row = await findDownloadable(db, caller, query);
      const file = await requireProcessStatement(services, row);
      await recordDownload(db, row.id, caller.actor, PROCESS_ENTRY);
      return new FileReply(file);
    },

    async getTimestampLink({ caller, path }) {
      const { no } = await findDownloadable(db, caller, { no: path.ano });
      return shortLink(services, caller, apiPath('downloadTimestamp', { ano: no }));
    },

    async downloadTimestamp({ caller, path }) {
      const row = await findDownloadable(db, caller, { no: path.ano });
      const content = (await loadProofs(db, row)).timestamp.response;
      await recordDownload(db, row.id, caller.actor, ENTRY.timestamp);
      return new FileReply({ name: `${row.no}.tsr`, mediaType: 'application/timestamp-reply', content });
    },

    async getSignatures({ caller, path }) {
      const row = await findDownloadable(db, caller, { no: path.ano });
      const { position, timestamp } = await loadProofs(db, row);
      const certificate = await currentCertificate(services, row);
      return {
        certificateChain: chainOf(certificate.signerChainPem),
        certificateSignedAt: certificate.issuedAt.toISOString(),
        timestampChain: chainOf(timestamp.chainPem),
        timestampAt: timestamp.time.toISOString(),
        logKey: position.log.verifierKey,
      };
    },

    async listDownloads({ caller, query }) {
      const row = await findDownloadable(db, caller, query);
      const { id, no } = row;
      const { content, bytes, papers } = await assemblePackage(services, row);
      content.destroy();
      const { certificate, statement } = papers;
      const statementPath = `${operations.downloadCleanlinessStatement.path}?id=${id}`;
      const { response } = (await loadProofs(db, row)).timestamp;
      const item = <Kind extends string>(kind: Kind, name: string, bytes: number, path: string) => ({
        kind,
        name,
        bytes,
        path,
      });
      return wholeList([
        item('package', `${no}.zip`, bytes, apiPath('downloadPackage', { attestationNo: no })),
        item(
          'certificate',
          `${no}.pdf`,
          certificate.length,
          `${operations.downloadCertificate.path}?id=${id}`,
        ),
        ...(statement ? [item('statement', statement.name, statement.content.length, statementPath)] : []),
        item('timestamp', `${no}.tsr`, response.length, apiPath('downloadTimestamp', { ano: no })),
        ...(await evidenceFiles(db, id)).map((file) =>
          item('file', file.name, file.bytes, `${apiPath('getFile', { id: file.id })}?download=true`),
        ),
      ]);
    },
  } satisfies Partial<Handlers>;
}
