import type { Config } from '../config';
import type { Outside } from '../outside';

/** An adapter loads on first use, so an installation without trust services never loads their libraries. */
export function createOutside({ outside, providerTimeoutMs: timeoutMs }: Config): Outside {
  const { chain } = outside;
  return {
    authorities: outside.authorities.map((authority) => ({
      name: authority.name,
      stamp: async (data, signal) =>
        (await import('./outside-authority')).requestTimestamp(authority, data, { signal, timeoutMs }),
    })),
    witnesses: outside.witnesses.map((witness) => ({
      key: witness.key,
      addCheckpoint: async (request, signal) =>
        (await import('./outside-witness')).addCheckpoint(witness, request, { signal, timeoutMs }),
    })),
    openChain: chain && (async () => (await import('./evm-chain')).openChain(chain, timeoutMs)),
  };
}
