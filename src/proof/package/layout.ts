export const ENTRY = {
  manifest: 'manifest.json',
  timestamp: 'proof/manifest.tsr',
  timestampChain: 'proof/tsa-chain.pem',
  inclusionProof: 'proof/log.tlog-proof',
  logKey: 'proof/log.vkey',
  custody: 'proof/custody.jsonl',
  certificate: 'certificate.pdf',
  readme: 'README.txt',
  verifier: 'verify.html',
  checksums: 'SHA256SUMS',
  signature: 'proof/package.sig',
} as const;

/** Only in a package that is meant for others, and only if its custody chain stops short. */
export const CUSTODY_EXTRACT = 'proof/custody-extract.jsonl';

/** Stands for the comments in a ZIP file, in the list of what was ignored. */
export const ZIP_COMMENT = '(ZIP comment)';

export const FILES_FOLDER = 'files/';

/** Each proof from a trust service is two files that share a number. */
interface OutsideFiles {
  timestamp: 'tsr' | 'pem';
  witness: 'tlog-proof' | 'vkey';
  anchor: 'tlog-proof' | 'json';
}

export type OutsideKind = keyof OutsideFiles;

export const outsideEntry = <Kind extends OutsideKind>(
  kind: Kind,
  number: number,
  ending: OutsideFiles[Kind],
) => `proof/${kind}-${number}.${ending}`;

export function readOutsideEntry(path: string) {
  const [, kind, number] =
    /^proof\/(timestamp|witness|anchor)-([1-9]\d?)\.(?:tsr|pem|tlog-proof|vkey|json)$/.exec(path) ?? [];
  return kind ? { kind, number: Number(number) } : undefined;
}
