import { createPrivateKey, X509Certificate } from 'node:crypto';
import { BitString } from 'asn1js';
import { derOf, encodePem, OID, parseCertificates } from '#proof';
import { attempt } from '#rules/attempt';
import type { Text } from '#rules/text';
import { invalidAt } from '../http/errors';
import type { KeyPair } from './tables';

const TEXTS = {
  certificate: {
    zh: '无法读取证书。请提供 PEM 格式的证书链，签名者自己的证书在最前。',
    en: "The certificate cannot be read. Give the chain as PEM, the signer's own certificate first.",
  },
  expired: { zh: '该证书尚未生效或已过期。', en: 'This certificate is not valid yet, or has expired.' },
  usage: { zh: '该证书的密钥用途不含签名。', en: "This certificate's key usage does not allow signing." },
  key: {
    zh: '请提供未加密的 PEM 私钥：RSA（至少 2048 位）或 P-256、P-384。不支持 SM2。',
    en: 'Give a PEM private key without a passphrase: RSA of 2,048 bits or more, P-256 or P-384. SM2 is not supported.',
  },
  mismatch: { zh: '私钥与证书不匹配。', en: 'The key does not belong to this certificate.' },
} satisfies Record<string, Text>;

/** digitalSignature and nonRepudiation. */
const SIGNING_USAGES = 0b1100_0000;

export const isCurrent = ({ validFrom, validTo }: X509Certificate) =>
  Date.parse(validFrom) <= Date.now() && Date.now() < Date.parse(validTo);

function maySign(chain: string) {
  const extension = parseCertificates(chain)[0]?.extensions?.find(({ extnID }) => extnID === OID.keyUsage);
  const usage: unknown = extension?.parsedValue;
  return !(usage instanceof BitString) || ((usage.valueBlock.valueHexView[0] ?? 0) & SIGNING_USAGES) !== 0;
}

/** A certificate and key for signing PDFs. Who issued it is for the PDF's reader to judge. */
export function importKey({ certificatePem = '', privateKeyPem = '' }): KeyPair {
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
  if (!maySign(publicPart)) throw invalidAt('certificatePem', TEXTS.usage);
  return { publicPart, privateKey };
}
