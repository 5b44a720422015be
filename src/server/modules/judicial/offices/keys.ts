import { createPrivateKey, generateKeyPairSync, X509Certificate } from 'node:crypto';
import type { OfficeKey } from '#generated/types';
import { derOf, encodePem, parseCertificates } from '#proof';
import type { Text } from '#rules/text';
import { ApiError, invalidAt } from '../../../http/errors';
import { issueCertificate, type Keyring } from '../../../keyring';
import type { PdfKey } from '../../../pdf/sign';
import { JUDICIAL_ERRORS } from '../errors';
import type { OfficeRow } from '../tables';

const TEXTS = {
  certificate: {
    zh: '无法读取证书。请粘贴 PEM 格式的证书链，机构自己的证书在最前。',
    en: "The certificate cannot be read. Paste the chain as PEM, the office's own certificate first.",
  },
  expired: { zh: '该证书尚未生效或已过期。', en: 'This certificate is not valid yet, or has expired.' },
  key: {
    zh: '请粘贴未加密的 PEM 私钥：RSA（至少 2048 位）或 P-256、P-384。不支持 SM2。',
    en: 'Paste a PEM private key without a passphrase: RSA of 2,048 bits or more, P-256 or P-384. SM2 is not supported.',
  },
  mismatch: { zh: '私钥与证书不匹配。', en: 'The key does not belong to this certificate.' },
} satisfies Record<string, Text>;

const contextOf = ({ id }: OfficeRow) => `office ${id}`;

const isCurrent = ({ validFrom, validTo }: X509Certificate) =>
  Date.parse(validFrom) <= Date.now() && Date.now() < Date.parse(validTo);

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function importKey({ certificatePem = '', privateKeyPem = '' }: OfficeKey): PdfKey {
  // Written anew, so that a private key pasted along with it is never published.
  const publicPart = attempt(() =>
    parseCertificates(certificatePem)
      .map((one) => encodePem('CERTIFICATE', derOf(one)))
      .join(''),
  );
  const certificate = attempt(() => new X509Certificate(publicPart ?? ''));
  if (!publicPart || !certificate) throw invalidAt('certificatePem', TEXTS.certificate);
  if (!isCurrent(certificate)) throw invalidAt('certificatePem', TEXTS.expired);
  const privateKey = attempt(() => createPrivateKey(privateKeyPem.replace(/^\s+/gm, '')));
  const { modulusLength = 0, namedCurve = '' } = privateKey?.asymmetricKeyDetails ?? {};
  const isUsable =
    privateKey?.asymmetricKeyType === 'rsa'
      ? modulusLength >= 2048
      : ['prime256v1', 'secp384r1'].includes(namedCurve);
  if (!privateKey || !isUsable) throw invalidAt('privateKeyPem', TEXTS.key);
  if (!certificate.checkPrivateKey(privateKey)) throw invalidAt('privateKeyPem', TEXTS.mismatch);
  return { publicPart, privateKey };
}

/** The root's key is thrown away, so that nothing else can ever be issued under it. */
function generateKey({ officeName }: OfficeRow): PdfKey {
  const party = (name: string) => ({
    name,
    privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  });
  const [root, own] = [party(`${officeName} (self-issued)`), party(officeName)];
  return {
    publicPart: issueCertificate(own, root) + issueCertificate(root, root),
    privateKey: own.privateKey,
  };
}

export function keyColumns({ vault }: Keyring, office: OfficeRow, given: OfficeKey) {
  const isMade = !given.certificatePem && !given.privateKeyPem;
  const { publicPart, privateKey } = isMade ? generateKey(office) : importKey(given);
  const { subject, issuer } = new X509Certificate(publicPart);
  return {
    certificateChain: publicPart,
    privateKey: vault.seal(privateKey.export({ type: 'pkcs8', format: 'der' }), contextOf(office)),
    isSelfIssued: isMade || subject === issuer,
  };
}

export const canSeal = ({ certificateChain }: OfficeRow) =>
  certificateChain !== null && isCurrent(new X509Certificate(certificateChain));

export function keyOf({ vault }: Keyring, office: OfficeRow): PdfKey {
  if (!office.certificateChain || !office.privateKey || !canSeal(office))
    throw new ApiError(JUDICIAL_ERRORS.noKey);
  const key = vault.open(office.privateKey, contextOf(office));
  return {
    publicPart: office.certificateChain,
    privateKey: createPrivateKey({ key, type: 'pkcs8', format: 'der' }),
  };
}
