import { EXPLORER_PATH } from '#rules/wire';
import type { Handlers } from '../../http/call';
import type { Uses } from '../../services';
import { getPlatform } from './platforms';

export const platformHandlers = ({ db, config, authority }: Uses<'db' | 'config' | 'authority'>) =>
  ({
    async getDictionary({ platformId }) {
      const platform = await getPlatform(db, platformId);
      return {
        frontPlatformInfo: {
          chain: {
            chainMode: 'log',
            explorerUrl: EXPLORER_PATH,
            independentParties: authority.independent ? [authority.name] : [],
          },
          basicInfo: {
            notaryId: platform.id,
            platformServerName: platform.name,
            maxUploadBytes: config.maxUploadBytes,
            undoDays: config.undoDays,
          },
          files: platform.files,
        },
        // The product takes no payment and offers no notarization, so these are closed.
        pay: { alipay: false, wechat: false },
        'notary-pay': { notaryAlipay: false, notaryWechat: false },
        notary: { info: platform.contact },
        service: { NotarizationService: false, capture: config.capture.chromiumPath !== undefined },
      };
    },
  }) satisfies Partial<Handlers>;
