import type { ShortLink } from '#generated/types';
import type { Caller } from '../../../http/call';
import type { Uses } from '../../../services';
import { signLink } from '../../accounts';
import { getPlatform, publicLink } from '../../platforms';

export async function shortLink(
  services: Uses<'db' | 'keyring' | 'config'>,
  caller: Caller,
  path: string,
): Promise<ShortLink> {
  const { ticket, expiresAt } = signLink(services, caller, path);
  const url =
    publicLink(await getPlatform(services.db, caller.platformId), path, { ticket }) ??
    `${services.config.basePath}${path}?ticket=${ticket}`;
  return { url, expiresAt: expiresAt.toISOString() };
}
