import * as z from 'zod/mini';
import { canonicalJson, FormatError, linesOf, parseCanonicalJson, sha256Hex, toBytes } from './bytes';
import { hexDigest, instant } from './manifest';

const CHAIN_START = '0'.repeat(64);

const schema = z.object({
  no: z.string(),
  seq: z.int(),
  /** The SHA-256 of the line before, without its newline. */
  prev: hexDigest,
  at: instant,
  event: z.string(),
  /** Absent when the platform itself acted. */
  actor: z.optional(
    z.object({
      id: z.string(),
      name: z.string(),
      /** The operator had a way into the account, so it may not have been the holder. */
      operatorAccess: z.optional(z.object({ way: z.string(), at: instant })),
    }),
  ),
  detail: z.optional(z.string()),
});

export type CustodyEvent = z.infer<typeof schema>;

export interface CustodyHead {
  length: number;
  hash: string;
}

export const EMPTY_CUSTODY: CustodyHead = { length: 0, hash: CHAIN_START };

export function extendCustody(head: CustodyHead, event: Omit<CustodyEvent, 'seq' | 'prev'>) {
  const line = canonicalJson(schema.parse({ ...event, seq: head.length, prev: head.hash }));
  return { line, head: { length: head.length + 1, hash: sha256Hex(toBytes(line)) } };
}

export const parseCustodyEvent = (line: string): CustodyEvent => schema.parse(parseCanonicalJson(line));

/** Reads a whole chain, and throws where a link is broken. */
export function parseCustody(text: string): CustodyEvent[] {
  let prev = CHAIN_START;
  return linesOf(text).map((line, seq) => {
    const event = parseCustodyEvent(line);
    if (event.seq !== seq || event.prev !== prev) throw new FormatError(`The chain breaks at event ${seq}`);
    prev = sha256Hex(toBytes(line));
    return event;
  });
}

/** An event without its link, which would let anyone test a guess at what was left out of the line before. */
const extractSchema = z.extend(z.omit(schema, { prev: true }), {
  at: z.union([instant, z.iso.datetime({ precision: z.TimePrecision.Minute })]),
});

export const encodeCustodyExtract = (event: CustodyEvent): string =>
  canonicalJson(extractSchema.parse(event));

export const parseCustodyExtract = (text: string) =>
  linesOf(text).map((line) => extractSchema.parse(parseCanonicalJson(line)));
