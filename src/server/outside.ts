// Ports to the trust services. Each call waits on the network, so none belongs in a transaction.
import type { OnChain, WitnessKey, WitnessRequest } from '#proof';

export interface OutsideAuthority {
  name: string;
  /** Rejects unless the token answers this very request, under a pinned root. */
  stamp(
    data: Uint8Array,
    signal: AbortSignal,
  ): Promise<{ response: Uint8Array; chainPem: string; time: Date }>;
}

/** A checked cosignature, or else the size that the witness holds. If that is the size sent, it saw another history. */
export type WitnessAnswer = { cosignature: { line: string; time: Date } } | { heldSize: number };

export interface OutsideWitness {
  key: WitnessKey;
  addCheckpoint(request: WitnessRequest, signal: AbortSignal): Promise<WitnessAnswer>;
}

export interface SignedTransaction {
  hash: string;
  raw: string;
  sender: string;
  nonce: number;
  /** These two are in wei for each unit of gas. */
  price: string;
  tip: string;
}

export interface Chain {
  /** Counts only mined transactions. Rejects if the node serves another chain. */
  nextNonce(): Promise<{ sender: string; nonce: number }>;
  find(hash: string): Promise<OnChain | undefined>;
  sign(data: `0x${string}`, nonce: number): Promise<SignedTransaction>;
  /** A dearer replacement, if one would help and the limit allows it. */
  reprice(data: `0x${string}`, earlier: SignedTransaction): Promise<SignedTransaction | undefined>;
  /** Safe to repeat. */
  publish(transaction: SignedTransaction): Promise<void>;
}

export interface Outside {
  authorities: OutsideAuthority[];
  witnesses: OutsideWitness[];
  openChain?: () => Promise<Chain>;
}
