/** What a court bundle holds beside the files and packages that its manifest lists. */
export const BUNDLE_ENTRY = {
  manifest: 'proof/bundle.json',
  /** Over the manifest's bytes, with the key that signs packages, and in the form of their signature. */
  signature: 'proof/bundle.sig',
  /** That the log holds the manifest's SHA-256. */
  inclusionProof: 'proof/bundle.tlog-proof',
  logKey: 'proof/bundle.vkey',
} as const;

export const BUNDLE_VIEWER = '打开查看.html';
