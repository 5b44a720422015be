export * from './anchor';
export * from './bundle/layout';
export * from './bundle/manifest';
export { isLeftOut, type ExhibitReport } from './bundle/check-exhibits';
export type { FileReport } from './bundle/check-files';
export { BUNDLE_MEANINGS, LEFT_OUT } from './bundle/texts';
export type { BundleReport } from './bundle/verify-bundle';
export {
  canonicalJson,
  parseCount,
  sameBytes,
  sha256Hex,
  toBytes,
  toText,
  type Digester,
  type Digests,
} from './bytes';
export * from './certificate';
export * from './checkpoint';
export * from './custody';
export { encodeManifest, MANIFEST_FORMAT, parseManifest, type Manifest, type ManifestFile } from './manifest';
export * from './merkle';
export { verifyEd25519 } from './note';
export * from './package/layout';
export * from './package/checksums';
export type { PackageSource, SourceItem } from './package/source';
export { derOf, describeCertificate, parseCertificates } from './pki/certificates';
export * from './pki/oids';
export * from './pki/pem';
export * from './timestamp';
export * from './trust';
export {
  faultsOf,
  worstOf,
  type CheckName,
  type CheckResult,
  type Finding,
  type Report,
  type StatedProof,
  type Verdict,
} from './verify/report';
export * from './verify/summary';
export { CHECK_TEXTS, IGNORED_TEXT, nameIgnored, UNCHECKED_TEXT, VERDICT_TEXTS } from './verify/texts';
export * from './verify/verify-download';
export { reportUnopened, verifyPackage } from './verify/verify-package';
export * from './witness';
