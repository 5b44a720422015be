// SHA256SUMS lists every other entry, and proof/package.sig signs that list.
import { hex } from '@scure/base';
import { FormatError, linesOf, sameBytes } from '../bytes';
import { verifyEd25519 } from '../note';
import { decodePem, encodePem } from '../pki/pem';

const ED25519_KEY_PREFIX = hex.decode('302a300506032b6570032100');

export interface Checksum {
  path: string;
  sha256: string;
}

export const encodeChecksums = (checksums: readonly Checksum[]): string =>
  checksums.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('');

export const parseChecksums = (text: string): Checksum[] =>
  linesOf(text).map((line) => {
    const [, sha256, path] = /^([0-9a-f]{64}) {2}([\w./-]+)$/.exec(line) ?? [];
    if (!sha256 || !path) throw new FormatError('Not a checksum line');
    return { path, sha256 };
  });

/** Two PEM blocks, so that `openssl` reads the key straight from the file. */
export const encodePackageSignature = (publicKey: Uint8Array, signature: Uint8Array): string =>
  encodePem('PUBLIC KEY', publicKey) + encodePem('SIGNATURE', signature);

/** Checks the signature over the list, and returns the signer's key (SubjectPublicKeyInfo). */
export function openPackageSignature(text: string, checksums: Uint8Array): Uint8Array {
  const [publicKey] = decodePem('PUBLIC KEY', text);
  const [signature] = decodePem('SIGNATURE', text);
  // Nothing else covers this file, so it may have only one spelling.
  if (encodePackageSignature(publicKey, signature) !== text) throw new FormatError('Not a package signature');
  const split = ED25519_KEY_PREFIX.length;
  if (
    !sameBytes(publicKey.subarray(0, split), ED25519_KEY_PREFIX) ||
    !verifyEd25519(signature, checksums, publicKey.subarray(split))
  ) {
    throw new FormatError('The signature is wrong');
  }
  return publicKey;
}
