export * from './anchor';
export * from './bundle/layout';
export * from './bundle/manifest';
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
export type { CheckName, CheckResult, Report, Verdict } from './verify/report';
export * from './verify/summary';
export { CHECK_TEXTS, IGNORED_TEXT, nameIgnored, VERDICT_TEXTS } from './verify/texts';
export * from './verify/verify-package';
export * from './witness';
