import { sha256 } from '@noble/hashes/sha2.js';
import { hex, utf8 } from '@scure/base';
import canonicalize from 'canonicalize';

/** Data that does not follow its format. The message is for developers; the verifier words its own. */
export class FormatError extends Error {}

export const toBytes = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Strict: invalid UTF-8 throws, and a byte order mark stays in the text. */
export const toText = (bytes: Uint8Array): string => utf8.encode(bytes);

export const sha256Hex = (bytes: Uint8Array): string => hex.encode(sha256(bytes));

export const sameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

/** RFC 8785. */
export function canonicalJson(value: object): string {
  const text = canonicalize(value);
  if (text === undefined) throw new FormatError('The value has no JSON form');
  return text;
}

/** Refuses every other spelling, so that two readers cannot see different values in the same bytes. */
export function parseCanonicalJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (typeof value !== 'object' || value === null || canonicalJson(value) !== text) {
    throw new FormatError('Not canonical JSON');
  }
  return value;
}

export function parseCount(text: string | undefined): number {
  if (text === undefined || !/^(0|[1-9]\d*)$/.test(text) || !Number.isSafeInteger(Number(text))) {
    throw new FormatError('Not a decimal count');
  }
  return Number(text);
}

/** The lines of a text in which each one ends with a newline. */
export function linesOf(text: string): string[] {
  if (!text.endsWith('\n')) throw new FormatError('The last line has no newline');
  return text.slice(0, -1).split('\n');
}

export interface Digests {
  sha256: string;
  sm3: string;
}

/** Streaming SHA-256 and SM3. Each runtime passes in its fastest. */
export interface Digester {
  update(chunk: Uint8Array): void | Promise<void>;
  finish(): Digests | Promise<Digests>;
}
