import type { Rpc } from '#proof';
import { CommandError, tell, WRONG_USAGE } from './output';

/** A JSON-RPC node at an address that the user gave. viem loads only now, as it is large. */
export async function rpcAt(url: string): Promise<Rpc> {
  if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol)) {
    throw new CommandError('--rpc needs an http or https address.', WRONG_USAGE);
  }
  const { BaseError, http } = await import('viem');
  const { request } = http(url, { retryCount: 1 })({});
  return (method, params) =>
    request({ method, params }).catch((error: unknown) => {
      if (error instanceof BaseError) tell(`${method}: ${error.shortMessage} ${error.details}`);
      throw error;
    });
}
