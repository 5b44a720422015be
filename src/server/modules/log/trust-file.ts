import { asc } from 'drizzle-orm';
import { describeCertificate, encodeWitnessKey, parseCertificates, TRUST_FORMAT, type Trust } from '#proof';
import { only } from '../../db/database';
import type { Uses } from '../../services';
import { logs } from './tables';

/** Every key that this installation has ever sealed with, and those of the trust services that it uses now. */
export async function ownTrust({ db, keyring, config }: Uses<'db' | 'keyring' | 'config'>): Promise<Trust> {
  await keyring.refresh(db);
  return {
    format: TRUST_FORMAT,
    logs: await db.select({ key: logs.verifierKey }).from(logs).orderBy(asc(logs.id)),
    signers: keyring.publicParts('package').map((publicKey) => ({ publicKey })),
    authorities: [
      ...keyring.publicParts('root').map((certificate) => ({
        name: describeCertificate(only(parseCertificates(certificate))).subject,
        selfIssued: true,
        certificate,
      })),
      ...config.outside.authorities.flatMap(({ name, roots }) =>
        roots.map(({ pem }) => ({ name, selfIssued: false, certificate: pem })),
      ),
    ],
    witnesses: config.outside.witnesses.map(({ key }) => ({ key: encodeWitnessKey(key) })),
  };
}
