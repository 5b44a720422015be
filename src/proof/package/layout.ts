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

export const FILES_FOLDER = 'files/';
