import { createClient } from '#generated/sdk/client/index';
import type * as sdk from '#generated/sdk/index';

/** A right check digit, and no real region. */
export const SAMPLE_CREDIT_CODE = '91000000000000001N';

export const clientOf = (baseUrl: string, token?: string) =>
  createClient({ baseUrl, headers: token ? { Authorization: `Bearer ${token}` } : {} });

export async function dataOf<Data>(
  reply: Promise<{ data?: { data: Data }; error?: sdk.Failure }>,
): Promise<Data> {
  const { data, error } = await reply;
  if (!data) throw new Error(`The demo could not be set up: ${error?.errorMessage}`);
  return data.data;
}
