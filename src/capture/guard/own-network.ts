import { networkInterfaces } from 'node:os';

/** No resolver answered, or there is no route. A site that is merely down gives other errors. */
const OWN_FAULTS = ['EAI_AGAIN', 'ENETUNREACH', 'ENETDOWN', 'EADDRNOTAVAIL'];

const hasAddress = () =>
  Object.values(networkInterfaces()).some((addresses) =>
    addresses?.some(({ internal, address }) => !internal && !/^(fe80:|169\.254\.)/.test(address)),
  );

/** Whether a failure to resolve or connect points at this machine's network or proxy rather than at the site. */
export function pointsAtOwnNetwork(reason: string, throughProxy: boolean): boolean {
  // A proxy that answers 5xx, or is slow to, is working: it is the site that it cannot reach.
  if (throughProxy) return !/^HTTP (5..|403)|^timed out/.test(reason);
  return OWN_FAULTS.includes(reason) || (reason === 'ENOTFOUND' && !hasAddress());
}
