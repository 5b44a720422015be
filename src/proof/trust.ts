import * as z from 'zod/mini';
import { sha256Hex, toBytes } from './bytes';
import { parseLogKey } from './checkpoint';
import { decodePem } from './pki/pem';

export const TRUST_FORMAT = 'yinzheng-trust/1';

/** A larger file is something else, and is not worth reading into memory. */
export const MAX_TRUST_BYTES = 1024 * 1024;

const schema = z.object({
  format: z.literal(TRUST_FORMAT),
  logs: z.array(z.object({ key: z.string() })),
  signers: z.array(z.object({ publicKey: z.string() })),
  authorities: z.array(z.object({ name: z.string(), selfIssued: z.boolean(), certificate: z.string() })),
  witnesses: z.array(z.object({ key: z.string() })),
});

export type Trust = z.infer<typeof schema>;

export const encodeTrust = (trust: Trust): string => `${JSON.stringify(schema.parse(trust), null, 2)}\n`;

/** The SHA-256 of the file as published. It survives other line ends and encodings. */
export const trustFingerprint = (trust: Trust): string => sha256Hex(toBytes(encodeTrust(trust)));

/** Windows PowerShell writes UTF-16 when output is redirected to a file. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Undefined unless it is a trust file whose keys can all be read. */
export function parseTrust(bytes: Uint8Array): Trust | undefined {
  try {
    const trust = schema.parse(JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes)));
    trust.logs.forEach(({ key }) => parseLogKey(key));
    trust.signers.forEach(({ publicKey }) => decodePem('PUBLIC KEY', publicKey));
    trust.authorities.forEach(({ certificate }) => decodePem('CERTIFICATE', certificate));
    return trust;
  } catch {
    return undefined;
  }
}
