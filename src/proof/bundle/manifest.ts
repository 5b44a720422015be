// What one edition of a court bundle holds. The platform signs it, and enters its digest in the log.
import * as z from 'zod/mini';
import { canonicalJson, parseCanonicalJson, toBytes, toText } from '../bytes';
import { hexDigest, instant } from '../manifest';

export const BUNDLE_FORMAT = 'yinzheng-bundle/1';

const count = z.int().check(z.nonnegative());

const file = z.object({
  path: z.string(),
  role: z.string(),
  mediaType: z.string(),
  bytes: count,
  sha256: hexDigest,
  /** A volume's. */
  firstPage: z.optional(count),
  lastPage: z.optional(count),
});

const exhibit = z.object({
  number: count,
  name: z.string(),
  group: z.optional(z.string()),
  proves: z.string(),
  firstPage: count,
  lastPage: count,
  /** These two are absent for an office's document. */
  no: z.optional(z.string()),
  manifestSha256: z.optional(hexDigest),
  /** A package's bytes change with its custody chain, so its manifest's digest stands for it. Absent if it was left out. */
  package: z.optional(z.string()),
  /** Its own among `files`. */
  paths: z.array(z.string()),
  notes: z.array(z.object({ zh: z.string(), en: z.string() })),
});

// Unknown fields and roles are accepted, so that an old verifier can check a newer bundle.
const schema = z.object({
  format: z.literal(BUNDLE_FORMAT),
  no: z.string(),
  edition: count,
  /** Keeps the public digest from confirming a guess at the content. */
  salt: z.string(),
  platform: z.string(),
  /** The platform's page about this edition, if the platform has a public address. */
  queryUrl: z.optional(z.string()),
  issuedAt: instant,
  name: z.string(),
  party: z.string(),
  court: z.optional(z.string()),
  caseNo: z.optional(z.string()),
  pages: count,
  exhibits: z.array(exhibit),
  files: z.array(file),
});

export type BundleManifest = z.infer<typeof schema>;
export type BundleFile = z.infer<typeof file>;
export type BundleExhibit = z.infer<typeof exhibit>;

export const encodeBundleManifest = (manifest: BundleManifest): Uint8Array =>
  toBytes(canonicalJson(schema.parse(manifest)));

export const parseBundleManifest = (bytes: Uint8Array): BundleManifest =>
  schema.parse(parseCanonicalJson(toText(bytes)));
