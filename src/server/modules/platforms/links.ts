import type { FastifyRequest } from 'fastify';
import type { PageLink } from '#generated/types';
import type { Config } from '../../config';
import type { AnyCall } from '../../http/call';
import type { Uses } from '../../services';
import { DEFAULT_PLATFORM, getPlatform } from './platforms';
import type { PlatformRow } from './tables';

type Query = Record<string, string>;

export function linkUnder(root: string, { id }: PlatformRow, path: string, query: Query) {
  const search = new URLSearchParams(id === DEFAULT_PLATFORM ? query : { ...query, notaryId: id }).toString();
  return root + path + (search && `?${search}`);
}

/** An address that outsiders can open, or undefined if the platform has no public one. */
export const publicLink = (platform: PlatformRow, path: string, query: Query = {}) =>
  platform.publicUrl ? linkUnder(platform.publicUrl, platform, path, query) : undefined;

/** The public address, or else the one that this request came by. Only for the requester's own use. */
export const rootFor = ({ basePath }: Config, platform: PlatformRow, { protocol, host }: FastifyRequest) =>
  platform.publicUrl ?? `${protocol}://${host}${basePath}`;

export async function pageLink(
  { db, config }: Uses<'db' | 'config'>,
  { platformId, request }: Pick<AnyCall, 'platformId' | 'request'>,
  path: string,
  query: Query = {},
): Promise<PageLink> {
  const platform = await getPlatform(db, platformId);
  return {
    url: linkUnder(rootFor(config, platform, request), platform, path, query),
    isLocal: !platform.publicUrl,
  };
}
