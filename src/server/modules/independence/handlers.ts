import { PAGES } from '#rules/pages';
import type { Handlers } from '../../http/call';
import type { Uses } from '../../services';
import { signedLog } from '../log';
import { lastAnchorOf } from './anchors';

export function chainInfoHandlers(services: Uses<'db' | 'keyring' | 'config'>) {
  const { db, config } = services;
  return {
    async getChainInfo() {
      const { id, size, origin, verifierKey, checkpoint } = await signedLog(services);
      const { chainMode, chain } = config.outside;
      return {
        chainMode,
        lastAnchor: chain && (await lastAnchorOf(db, chain, id)),
        chainCount: size,
        chainTime: checkpoint?.signedAt.toISOString(),
        explorerUrl: PAGES.explorer,
        logOrigin: origin,
        logKey: verifierKey,
      };
    },
  } satisfies Partial<Handlers>;
}
