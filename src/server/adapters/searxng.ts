import { z } from 'zod';
import { ProviderFault, type Providers } from '../providers';

const REPLY = z.object({
  results: z.array(z.object({ url: z.string(), img_src: z.string().nullish() })),
  unresponsive_engines: z.array(z.unknown()).default([]),
});

export const create =
  (timeoutMs: number): Providers['search'] =>
  async (address, q, categories) => {
    const url = `${address.replace(/\/$/, '')}/search?${new URLSearchParams({ q, categories, format: 'json' }).toString()}`;
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) throw new ProviderFault('refused', `HTTP ${response.status}`);
    const { results, unresponsive_engines: silent } = REPLY.parse(await response.json());
    if (results.length === 0 && silent.length > 0)
      throw new ProviderFault('refused', 'its engines did not answer');
    return results.map(({ url, img_src: picture }) => ({ url, picture: picture ?? undefined }));
  };
