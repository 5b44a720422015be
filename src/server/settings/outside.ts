// The trust services. All are off unless set. docs/independence.md explains them.
import { readFileSync } from 'node:fs';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import * as z from 'zod';
import { enums } from '#generated/enums';
import {
  derOf,
  describeCertificate,
  encodePem,
  parseCertificates,
  parseLogKey,
  parseWitnessKey,
} from '#proof';
import { StartupError } from '../startup-error';

/** Items with commas between. `read` gets an item's fields, which have bars between, and throws to refuse it. */
const listOf = <Item extends { name: string }>(form: string, read: (...fields: string[]) => Item) =>
  z
    .string()
    .default('')
    .transform((text, context) => {
      const refuse = (reason: string) => {
        context.addIssue(`must list ${form}, with commas between: ${reason}`);
        return z.NEVER;
      };
      try {
        const items = text
          .split(',')
          .filter((item) => item.trim())
          .map((item) => read(...item.split('|').map((field) => field.trim())));
        return new Set(items.map(({ name }) => name)).size < items.length
          ? refuse('a name is used twice')
          : items;
      } catch (error) {
        return refuse(error instanceof Error ? error.message : String(error));
      }
    });

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

/** The refusal does not repeat the address, which may hold a password. */
function readAddress(text: string): string {
  if (!webAddress.safeParse(text).success) throw new Error('an address is not http or https');
  return text;
}

function readAuthority(name = '', url = '', rootsFile = '') {
  if (!name || !rootsFile) throw new Error('a field is missing');
  const roots = parseCertificates(readFileSync(rootsFile, 'utf8')).map((root) => {
    if (!root.issuer.isEqual(root.subject))
      throw new Error(`${rootsFile} holds a certificate that is no root`);
    return { pem: encodePem('CERTIFICATE', derOf(root)), fingerprint: describeCertificate(root).fingerprint };
  });
  return { name, url: readAddress(url), roots };
}

function readWitness(verifierKey = '', url = '') {
  const key = parseWitnessKey(verifierKey);
  return { name: key.name, key, url: readAddress(url) };
}

function readWitnessedLog(verifierKey = '') {
  const key = parseLogKey(verifierKey);
  return { ...key, name: key.origin };
}

const whole = (min: number) =>
  z.coerce.number('must be a whole number').int('must be a whole number').min(min);

const isChainKey = (key: string) => secp256k1.utils.isValidSecretKey(Buffer.from(key.slice(-64), 'hex'));

export const OUTSIDE_SETTINGS = z.object({
  YINZHENG_TIMESTAMP_AUTHORITIES: listOf('name|address|file of roots', readAuthority),
  YINZHENG_WITNESSES: listOf('witness key|address', readWitness),
  YINZHENG_WITNESS_SECONDS: whole(0).max(86_400).default(10),
  YINZHENG_WITNESSED_LOGS: listOf('log keys', readWitnessedLog),
  YINZHENG_WITNESS_NAME: z
    .string()
    .regex(/^[^\s+,|]+$/, 'must be a name such as witness.example.com')
    .optional(),
  YINZHENG_CHAIN_MODE: z.enum(enums.ChainMode).default('log'),
  YINZHENG_EVM_RPC: webAddress.optional(),
  YINZHENG_EVM_CHAIN_ID: whole(1).optional(),
  YINZHENG_EVM_KEY: z
    .string()
    .regex(/^(0x)?[0-9a-f]{64}$/i, 'must be 64 hex digits')
    .refine(isChainKey, 'is no secp256k1 key')
    .optional(),
  YINZHENG_EVM_NAME: z.string().max(60).default('EVM'),
  YINZHENG_EVM_EXPLORER: webAddress.includes('{tx}', 'must hold {tx}').optional(),
  YINZHENG_EVM_CONFIRMATIONS: whole(1).default(12),
  YINZHENG_EVM_SECONDS: whole(1).max(86_400).default(600),
  YINZHENG_EVM_MAX_GWEI: whole(1).default(200),
});

type Settings = z.infer<typeof OUTSIDE_SETTINGS>;

function readChain(settings: Settings) {
  const { YINZHENG_EVM_RPC: rpcUrl, YINZHENG_EVM_CHAIN_ID: id, YINZHENG_EVM_KEY: key } = settings;
  if (!rpcUrl || !id || !key) {
    throw new StartupError(
      'YINZHENG_CHAIN_MODE: evm needs YINZHENG_EVM_RPC, YINZHENG_EVM_CHAIN_ID and YINZHENG_EVM_KEY.',
    );
  }
  return {
    id,
    rpcUrl,
    privateKey: `0x${key.slice(-64)}`,
    // The id is always shown, because the name is only the operator's word.
    name: `${settings.YINZHENG_EVM_NAME} (eip155:${id})`,
    explorer: settings.YINZHENG_EVM_EXPLORER,
    confirmations: settings.YINZHENG_EVM_CONFIRMATIONS,
    gapMs: settings.YINZHENG_EVM_SECONDS * 1000,
    maxFeeWei: BigInt(settings.YINZHENG_EVM_MAX_GWEI) * 10n ** 9n,
  };
}

export const readOutside = (settings: Settings) => ({
  authorities: settings.YINZHENG_TIMESTAMP_AUTHORITIES,
  witnesses: settings.YINZHENG_WITNESSES,
  witnessGapMs: settings.YINZHENG_WITNESS_SECONDS * 1000,
  witnessedLogs: settings.YINZHENG_WITNESSED_LOGS,
  witnessName: settings.YINZHENG_WITNESS_NAME,
  chainMode: settings.YINZHENG_CHAIN_MODE,
  chain: settings.YINZHENG_CHAIN_MODE === 'evm' ? readChain(settings) : undefined,
});

export type OutsideConfig = ReturnType<typeof readOutside>;
export type AuthorityConfig = ReturnType<typeof readAuthority>;
export type WitnessConfig = ReturnType<typeof readWitness>;
export type ChainConfig = ReturnType<typeof readChain>;

/** Who is asked to vouch for new records. */
export const trustServiceNames = ({ authorities, witnesses, chain }: OutsideConfig): string[] =>
  [...authorities, ...witnesses, ...(chain ? [chain] : [])].map(({ name }) => name);
