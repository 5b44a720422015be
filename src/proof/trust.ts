import * as z from 'zod/mini';
import { attempt } from '#rules/attempt';
import { fill, type Text } from '#rules/text';
import { sha256Hex, toBytes } from './bytes';
import { parseLogKey } from './checkpoint';
import { decodePem } from './pki/pem';
import { parseWitnessKey } from './witness';

export const TRUST_FORMAT = 'yinzheng-trust/1';
/** For a file with demands. A verifier that would overlook them refuses this format. */
export const DEMANDING_TRUST_FORMAT = 'yinzheng-trust/2';

/** A larger file is something else, and is not worth reading into memory. */
export const MAX_TRUST_BYTES = 1024 * 1024;

const readableBy = (read: (text: string) => unknown) =>
  z.string().check(z.refine((text) => attempt(() => read(text)) !== undefined));

const pem = (label: Parameters<typeof decodePem>[0]) => readableBy((text) => decodePem(label, text));

const count = z.optional(z.int().check(z.gte(0)));

/** Strict, so that a misspelt demand is refused and not dropped. */
const fields = z.strictObject({
  format: z.enum([TRUST_FORMAT, DEMANDING_TRUST_FORMAT]),
  logs: z.array(z.object({ key: readableBy(parseLogKey) })),
  signers: z.array(z.object({ publicKey: pem('PUBLIC KEY') })),
  authorities: z.array(
    z.object({ name: z.string(), selfIssued: z.boolean(), certificate: pem('CERTIFICATE') }),
  ),
  witnesses: z.array(z.object({ key: readableBy(parseWitnessKey) })),
  require: z.optional(z.strictObject({ timestamps: count, witnesses: count, withinSeconds: count })),
});

const schema = fields.check(
  z.refine(({ format, require }) => (format === DEMANDING_TRUST_FORMAT) === (require !== undefined), {
    path: ['require'],
  }),
);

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
  badDemand: {
    zh: '字段 require 须与格式 {format} 同时使用，且只能含整数 timestamps、witnesses 和 withinSeconds。',
    en: 'The field require goes together with the format {format}, and holds only the whole numbers timestamps, witnesses and withinSeconds.',
  },
  unknownField: { zh: '含有未知的字段 {field}。', en: 'It has an unknown field, {field}.' },
  badField: { zh: '字段 {field} 缺失或已损坏。', en: 'Its field {field} is missing or damaged.' },
} satisfies Record<string, Text>;

/** The keys, if all of them can be read, or else the reason. */
export function readTrust(bytes: Uint8Array): { trust: Trust } | { trust?: undefined; problem: Text } {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const json = attempt((): unknown => JSON.parse(text));
  if (json === undefined) return { problem: text.trim() ? PROBLEMS.notJson : PROBLEMS.empty };
  const { data: trust, error } = schema.safeParse(json);
  if (trust) return { trust };
  const [issue] = error.issues;
  const field = issue?.path.join('.');
  if (!field && issue?.code === 'unrecognized_keys')
    return { problem: fill(PROBLEMS.unknownField, { field: issue.keys.join(', ') }) };
  if (!field || field === 'format') return { problem: fill(PROBLEMS.otherFormat, { format: TRUST_FORMAT }) };
  if (field === 'require') return { problem: fill(PROBLEMS.badDemand, { format: DEMANDING_TRUST_FORMAT }) };
  return { problem: fill(PROBLEMS.badField, { field }) };
}

export const parseTrust = (bytes: Uint8Array): Trust | undefined => readTrust(bytes).trust;

export const trustedAuthority = (trust: Trust | undefined, chain: readonly { fingerprint: string }[]) =>
  trust?.authorities.find(({ certificate }) => {
    const fingerprint = sha256Hex(decodePem('CERTIFICATE', certificate)[0]);
    return chain.some((link) => link.fingerprint === fingerprint);
  });
