import * as z from 'zod/mini';
import { fill, type Text } from '#rules/text';
import { sha256Hex, toBytes } from './bytes';
import { parseLogKey } from './checkpoint';
import { decodePem } from './pki/pem';

export const TRUST_FORMAT = 'yinzheng-trust/1';

/** A larger file is something else, and is not worth reading into memory. */
export const MAX_TRUST_BYTES = 1024 * 1024;

const readableBy = (read: (text: string) => unknown) =>
  z.string().check(
    z.refine((text) => {
      try {
        read(text);
        return true;
      } catch {
        return false;
      }
    }),
  );

const pem = (label: Parameters<typeof decodePem>[0]) => readableBy((text) => decodePem(label, text));

const schema = z.object({
  format: z.literal(TRUST_FORMAT),
  logs: z.array(z.object({ key: readableBy(parseLogKey) })),
  signers: z.array(z.object({ publicKey: pem('PUBLIC KEY') })),
  authorities: z.array(
    z.object({ name: z.string(), selfIssued: z.boolean(), certificate: pem('CERTIFICATE') }),
  ),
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

const PROBLEMS = {
  empty: { zh: '文件是空的。', en: 'It is empty.' },
  notJson: {
    zh: '文件不是完整的 JSON，可能被截断或编辑过。',
    en: 'It is not valid JSON, and may have been cut short or edited.',
  },
  otherFormat: { zh: '其格式不是 {format}。', en: 'Its format is not {format}.' },
  badField: { zh: '字段 {field} 缺失或已损坏。', en: 'Its field {field} is missing or damaged.' },
} satisfies Record<string, Text>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The keys, if all of them can be read, or else the reason. */
export function readTrust(bytes: Uint8Array): { trust: Trust } | { trust?: undefined; problem: Text } {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const json = parseJson(text);
  if (json === undefined) return { problem: text.trim() ? PROBLEMS.notJson : PROBLEMS.empty };
  const { data: trust, error } = schema.safeParse(json);
  if (trust) return { trust };
  const field = error.issues[0]?.path.join('.');
  if (!field || field === 'format') return { problem: fill(PROBLEMS.otherFormat, { format: TRUST_FORMAT }) };
  return { problem: fill(PROBLEMS.badField, { field }) };
}

export const parseTrust = (bytes: Uint8Array): Trust | undefined => readTrust(bytes).trust;
