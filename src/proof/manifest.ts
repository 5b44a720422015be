import * as z from 'zod/mini';
import { canonicalJson, parseCanonicalJson, toBytes, toText } from './bytes';

export const MANIFEST_FORMAT = 'yinzheng-evidence/1';

export const hexDigest = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const instant = z.iso.datetime();

const named = z.object({ id: z.string(), name: z.string() });

const file = z.object({
  path: z.string().check(z.regex(/^files(\/\w[\w.-]*)+$/)),
  name: z.string(),
  role: z.string(),
  mediaType: z.string(),
  bytes: z.int().check(z.nonnegative()),
  sha256: hexDigest,
  sm3: hexDigest,
});

// Unknown fields, types and roles are accepted, so that an old verifier can check newer evidence.
const schema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  no: z.string(),
  type: z.string(),
  /** Keeps the manifest's public digest from confirming a guess at its content. */
  salt: z.string(),
  platform: named,
  holder: z.extend(named, { nameVerified: z.boolean() }),
  actor: named,
  /** The holder's own claim. */
  onBehalfOf: z.optional(z.string()),
  times: z.object({ requestedAt: instant, startedAt: instant, finishedAt: instant }),
  source: z.object({
    method: z.string(),
    url: z.optional(z.string()),
    /** The text that the holder gave, if the link was taken out of it. */
    pasted: z.optional(z.string()),
    device: z.optional(z.string()),
    finalUrl: z.optional(z.string()),
    httpStatus: z.optional(z.int()),
    /** What the platform judged a captured page to be: `content`, or what the site showed in its place. */
    page: z.optional(z.string()),
    title: z.optional(z.string()),
    fileName: z.optional(z.string()),
    /** What the holder's device said of itself, its clock and its position. */
    claims: z.optional(z.record(z.string(), z.unknown())),
    /** What the platform itself saw or checked, where the holder's device supplied the content. */
    observations: z.optional(
      z.array(z.object({ code: z.string(), result: z.string(), zh: z.string(), en: z.string() })),
    ),
  }),
  outcome: z.string(),
  warnings: z.array(z.object({ code: z.string(), zh: z.string(), en: z.string() })),
  files: z
    .array(file)
    .check(z.refine((files) => new Set(files.map(({ path }) => path.toLowerCase())).size === files.length)),
  /** Only when the holder stated digests and kept the file. */
  digest: z.optional(z.object({ sha256: z.optional(hexDigest), sm3: z.optional(hexDigest) })),
});

export type Manifest = z.infer<typeof schema>;
export type ManifestFile = z.infer<typeof file>;

/** Validates first: a manifest that no verifier would accept must never be sealed. */
export const encodeManifest = (manifest: Manifest): Uint8Array =>
  toBytes(canonicalJson(schema.parse(manifest)));

export const parseManifest = (bytes: Uint8Array): Manifest => schema.parse(parseCanonicalJson(toText(bytes)));

/** The format of a manifest from a later release, or undefined. */
export function laterFormatOf(bytes: Uint8Array): string | undefined {
  const format = /"format":"(yinzheng-evidence\/\d+)"/.exec(new TextDecoder().decode(bytes))?.[1];
  return format === MANIFEST_FORMAT ? undefined : format;
}
