import { createPrivateKey, generateKeyPairSync, X509Certificate } from 'node:crypto';
import type { OfficeKey } from '#generated/types';
import { ApiError } from '../../../http/errors';
import { importKey, isCurrent, issueCertificate, type Keyring } from '../../../keyring';
import type { PdfKey } from '../../../pdf/sign';
import { JUDICIAL_ERRORS } from '../errors';
import type { OfficeRow } from '../tables';

const contextOf = ({ id }: OfficeRow) => `office ${id}`;

/** The root's key is thrown away, so that nothing else can ever be issued under it. */
async function generateKey({ officeName }: OfficeRow): Promise<PdfKey> {
  const newKey = (name: string) => ({
    name,
    privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  });
  const [root, own] = [newKey(`${officeName} (self-issued)`), newKey(officeName)];
  return {
    publicPart: (await issueCertificate(own, root)) + (await issueCertificate(root, root)),
    privateKey: own.privateKey,
  };
}

export async function keyColumns({ vault }: Keyring, office: OfficeRow, given: OfficeKey) {
  const isMade = !given.certificatePem && !given.privateKeyPem;
  const { publicPart, privateKey } = isMade ? await generateKey(office) : importKey(given);
  const { subject, issuer } = new X509Certificate(publicPart);
  return {
    certificateChain: publicPart,
    privateKey: vault.encrypt(privateKey.export({ type: 'pkcs8', format: 'der' }), contextOf(office)),
    isSelfIssued: isMade || subject === issuer,
  };
}

export const canStamp = ({ certificateChain }: OfficeRow) =>
  certificateChain !== null && isCurrent(new X509Certificate(certificateChain));

export function keyOf({ vault }: Keyring, office: OfficeRow): PdfKey {
  if (!office.certificateChain || !office.privateKey || !canStamp(office))
    throw new ApiError(JUDICIAL_ERRORS.noKey);
  const key = vault.decrypt(office.privateKey, contextOf(office));
  return {
    publicPart: office.certificateChain,
    privateKey: createPrivateKey({ key, type: 'pkcs8', format: 'der' }),
  };
}
