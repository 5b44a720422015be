// An anchor is a transaction on an EVM chain whose data is a signed checkpoint, in UTF-8.
import { hex } from '@scure/base';
import * as z from 'zod/mini';
import { toBytes, toText } from './bytes';

const hash = z.string().check(z.regex(/^0x[0-9a-f]{64}$/));
const quantity = z.pipe(z.string().check(z.regex(/^0x[0-9a-f]{1,13}$/i)), z.transform(Number));

const anchorSchema = z.object({
  chainId: z.int(),
  transaction: hash,
  blockNumber: z.int(),
  blockHash: hash,
  time: z.iso.datetime(),
  explorerUrl: z.optional(z.string()),
});

export type Anchor = z.infer<typeof anchorSchema>;

export const encodeAnchor = (anchor: Anchor): string =>
  `${JSON.stringify(anchorSchema.parse(anchor), null, 2)}\n`;
export const parseAnchor = (bytes: Uint8Array): Anchor => anchorSchema.parse(JSON.parse(toText(bytes)));

export const anchorData = (note: string): `0x${string}` => `0x${hex.encode(toBytes(note))}`;

/** One JSON-RPC call to a node that the user trusts. It resolves to the reply's `result`. */
export type Rpc = (method: string, params: unknown[]) => Promise<unknown>;

const transactionSchema = z.nullable(
  z.object({ input: z.string(), blockNumber: z.nullish(quantity), blockHash: z.nullish(z.string()) }),
);
const blockSchema = z.nullable(z.object({ hash: z.string(), timestamp: quantity }));

export const chainIdOf = async (rpc: Rpc): Promise<number> => quantity.parse(await rpc('eth_chainId', []));

/** Undefined unless the transaction is in the chain as it stands. A node may still remember one from a dropped block. */
export async function findOnChain(rpc: Rpc, transaction: string) {
  const found = transactionSchema.parse(await rpc('eth_getTransactionByHash', [transaction]));
  if (typeof found?.blockNumber !== 'number') return undefined;
  const { blockNumber, input } = found;
  const block = blockSchema.parse(
    await rpc('eth_getBlockByNumber', [`0x${blockNumber.toString(16)}`, false]),
  );
  if (!block || block.hash !== found.blockHash) return undefined;
  const head = quantity.parse(await rpc('eth_blockNumber', []));
  return {
    data: input.toLowerCase(),
    blockNumber,
    blockHash: block.hash,
    time: new Date(block.timestamp * 1000),
    confirmations: head - blockNumber + 1,
  };
}

export type OnChain = NonNullable<Awaited<ReturnType<typeof findOnChain>>>;
