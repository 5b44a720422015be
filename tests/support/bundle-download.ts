// Handles a court bundle's download as its readers, and forgers, do.
import { generateKeyPairSync, sign } from 'node:crypto';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import * as proof from '#proof';
import { pack, unpack } from './package';

const { BUNDLE_ENTRY, ENTRY, sha256Hex, toBytes } = proof;

export const manifestIn = (entries) => proof.parseBundleManifest(entries[BUNDLE_ENTRY.manifest]);

/** Zips pairs of a name and a content, writing each name's bytes as `encode` gives them, with no UTF-8 flag. */
export async function zipAs(encode, list) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { level: 1, useUnicodeFileNames: false });
  for (const [at, [name, content = '']] of list.entries()) {
    await zip.add(String(at), new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), {
      encodeText: (_text, kind) => (kind === 'filename' ? encode(name) : undefined),
    });
  }
  return Buffer.from(await zip.close());
}

/** Someone with a key of their own, who signs and logs whatever they like. */
export function newForger() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  const signBytes = (bytes) => sign(null, bytes, privateKey);
  const signature = (bytes) => proof.encodePackageSignature(spki, signBytes(bytes));
  return {
    signature,
    async signPackage(bytes) {
      const entries = await unpack(bytes);
      return pack({ ...entries, [ENTRY.signature]: signature(entries[ENTRY.checksums]) });
    },
    proofsOf(manifest) {
      const bytes = proof.encodeBundleManifest(manifest);
      const key = { origin: 'forger.example', publicKey: spki.subarray(-32) };
      const root = proof.leafHash(Buffer.from(sha256Hex(bytes), 'hex'));
      const note = proof.signCheckpoint({ size: 1, root }, key, signBytes);
      return {
        [BUNDLE_ENTRY.manifest]: bytes,
        [BUNDLE_ENTRY.signature]: signature(bytes),
        [BUNDLE_ENTRY.inclusionProof]: toBytes(proof.encodeInclusionProof({ index: 0, hashes: [], note })),
        [BUNDLE_ENTRY.logKey]: `${proof.encodeLogKey(key)}\n`,
      };
    },
  };
}
