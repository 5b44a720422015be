import { concatBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';
import { ContentInfo } from 'pkijs';
import { FormatError } from './bytes';
import { describeCertificate } from './pki/certificates';
import { openSignedData } from './pki/cms';
import { OID } from './pki/oids';
import { attempt } from '#rules/attempt';

/** The signature's "reason", which PDF readers show and which ties a certificate to one manifest. */
export const certificateReason = (manifestSha256: string) => `Manifest SHA-256 ${manifestSha256}`;

/** One character for each byte, so that positions in the text are positions in the file. */
const textOf = (pdf: Uint8Array) => new TextDecoder('latin1').decode(pdf);

/** The manifest that a PDF says it certifies, whether or not its signature holds. */
const claimedManifest = (pdf: Uint8Array) =>
  /\/Reason ?\(Manifest SHA-256 ([0-9a-f]{64})\)/.exec(textOf(pdf))?.[1];

/** Checks that a PAdES signature covers the whole certificate, and returns the digest that it names. */
export function openCertificate(pdf: Uint8Array) {
  const text = textOf(pdf);
  const range = [...text.matchAll(/\/ByteRange\s*\[\s*0 (\d+) (\d+) (\d+)\s*\]/g)].at(-1);
  const [, gapStart = 0, gapEnd = 0, rest = 0] = (range ?? []).map(Number);
  const signature = /^<([0-9a-f]+)>$/i.exec(text.slice(gapStart, gapEnd))?.[1];
  if (!signature || gapEnd + rest !== pdf.length) throw new FormatError('No signature covers the whole file');

  const { signer } = openSignedData(ContentInfo.fromBER(hex.decode(signature).slice()), {
    contentType: OID.data,
    detached: concatBytes(pdf.subarray(0, gapStart), pdf.subarray(gapEnd)),
  });
  const manifestSha256 = /^\s*\/Reason \(Manifest SHA-256 ([0-9a-f]{64})\)/.exec(text.slice(gapEnd))?.[1];
  return { manifestSha256, signer: describeCertificate(signer) };
}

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
