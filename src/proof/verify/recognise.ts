import { attempt } from '#rules/attempt';
import { claimedManifest, openCertificate } from '../certificate';

export interface CertificateReport {
  /** `altered` names a manifest, but its signature does not hold or does not cover the whole file. */
  verdict: 'genuine' | 'unknownSigner' | 'altered';
  /** What it says it certifies. That is only as good as the verdict. */
  manifestSha256: string;
}

/** Judges a certificate on its own, given the fingerprints of the platform's signers. Undefined for any other file. */
export function recogniseCertificate(pdf: Uint8Array, signers: string[]): CertificateReport | undefined {
  const { manifestSha256, signer } = attempt(() => openCertificate(pdf)) ?? {};
  if (manifestSha256 && signer)
    return { verdict: signers.includes(signer.fingerprint) ? 'genuine' : 'unknownSigner', manifestSha256 };
  const claimed = claimedManifest(pdf);
  return claimed ? { verdict: 'altered', manifestSha256: claimed } : undefined;
}
