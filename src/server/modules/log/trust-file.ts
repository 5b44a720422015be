import { asc } from 'drizzle-orm';
import { describeCertificate, parseCertificates, TRUST_FORMAT, type Trust } from '#proof';
import { only } from '../../db/database';
import type { Uses } from '../../services';
import { logs } from './tables';

/** Every key that this installation has ever sealed with. */
export async function ownTrust({ db, keyring }: Uses<'db' | 'keyring'>): Promise<Trust> {
  return {
    format: TRUST_FORMAT,
    logs: await db.select({ key: logs.verifierKey }).from(logs).orderBy(asc(logs.id)),
    signers: keyring.publicParts('package').map((publicKey) => ({ publicKey })),
    authorities: keyring.publicParts('root').map((certificate) => ({
      name: describeCertificate(only(parseCertificates(certificate))).subject,
      selfIssued: true,
      certificate,
    })),
    witnesses: [],
  };
}
