import { BaseError, createPublicClient, formatGwei, http, keccak256, type Hex } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { findOnChain, type Rpc } from '#proof';
import type { Chain, SignedTransaction } from '../outside';
import type { ChainConfig } from '../settings/outside';

/** Nodes take a replacement only at a tenth or an eighth more. */
const replacementFee = (earlier: string, market: bigint) => {
  const raised = (BigInt(earlier) * 5n) / 4n + 1n;
  return raised > market ? raised : market;
};

/** viem's full message repeats the RPC address, which often holds an API key. */
const hidingRpcUrl =
  <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
  (...args: Args) =>
    call(...args).catch((error: unknown) => {
      throw error instanceof BaseError
        ? new Error(`${error.shortMessage} ${error.details ?? ''}`.trim())
        : error;
    });

export function openChain(
  { id: chainId, rpcUrl, privateKey, maxFeeWei }: ChainConfig,
  timeout: number,
): Chain {
  const account = privateKeyToAccount(privateKey as Hex);
  const sender = account.address;
  const client = createPublicClient({ transport: http(rpcUrl, { timeout, retryCount: 0 }) });
  const rpc: Rpc = (method, params) => client.transport.request({ method, params });
  const isKnown = async (hash: string) => (await rpc('eth_getTransactionByHash', [hash])) !== null;

  /** A chain without EIP-1559 has a price and no tip. */
  async function market(): Promise<{ price: bigint; tip?: bigint }> {
    if (typeof (await client.getBlock()).baseFeePerGas !== 'bigint')
      return { price: await client.getGasPrice() };
    const { maxFeePerGas, maxPriorityFeePerGas } = await client.estimateFeesPerGas();
    return { price: maxFeePerGas, tip: maxPriorityFeePerGas };
  }

  async function signAt(data: Hex, nonce: number, price: bigint, tip?: bigint): Promise<SignedTransaction> {
    const gas = await client.estimateGas({ account: sender, to: sender, data });
    const fees = tip === undefined ? { gasPrice: price } : { maxFeePerGas: price, maxPriorityFeePerGas: tip };
    const raw = await account.signTransaction({ chainId, to: sender, data, nonce, gas, ...fees });
    return { hash: keccak256(raw), raw, sender, nonce, price: String(price), tip: String(tip ?? 0n) };
  }

  return {
    nextNonce: hidingRpcUrl(async () => {
      const served = await client.getChainId();
      if (served !== chainId) throw new Error(`The RPC address serves chain ${served}, not ${chainId}`);
      return { sender, nonce: await client.getTransactionCount({ address: sender, blockTag: 'latest' }) };
    }),
    find: hidingRpcUrl((hash) => findOnChain(rpc, hash)),
    sign: hidingRpcUrl(async (data, nonce) => {
      const { price, tip } = await market();
      if (price > maxFeeWei)
        throw new Error(`Gas costs ${formatGwei(price)} gwei, more than YINZHENG_EVM_MAX_GWEI`);
      return signAt(data, nonce, price, tip);
    }),
    reprice: hidingRpcUrl(async (data, earlier) => {
      const now = await market();
      // The node refused it for another reason, such as an empty account, which a higher price would not cure.
      if (now.price <= BigInt(earlier.price) && !(await isKnown(earlier.hash))) return undefined;
      const price = replacementFee(earlier.price, now.price);
      const tip = now.tip === undefined ? undefined : replacementFee(earlier.tip, now.tip);
      return price > maxFeeWei ? undefined : signAt(data, earlier.nonce, price, tip);
    }),
    publish: hidingRpcUrl(async ({ hash, raw }) => {
      if (!(await isKnown(hash))) await client.sendRawTransaction({ serializedTransaction: raw as Hex });
    }),
  };
}
