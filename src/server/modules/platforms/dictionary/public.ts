import type { Dictionary, JudicialService, Price } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { PAGES } from '#rules/pages';
import type { Uses } from '../../../services';
import { trustServiceNames } from '../../../settings/outside';
import type { PlatformRow } from '../tables';
import { isOn, isSetUp, offersFaceCheck, paymentFlags, picturePath, valuesOf } from './read';

const isEvidence = ({ service }: Price) =>
  Object.values(KINDS).some(({ priceItem }) => priceItem === service);

/** What any visitor may know of a platform. */
export function publicDictionary(
  { config, fixedNotice }: Uses<'config' | 'fixedNotice'>,
  platform: PlatformRow,
  { prices, openServices }: { prices: Price[]; openServices: JudicialService[] },
): Dictionary {
  const { notice, platformServerName: _name, ...pictures } = valuesOf(platform, 'branding');
  const files = Object.entries(pictures).map(([key, id]) => [key, id && picturePath(config, id)] as const);
  const { alipay, wechat, notaryAlipay, notaryWechat } = paymentFlags(platform);
  const { maxUploadBytes, maxPictureBytes, undoDays } = config;
  return {
    frontPlatformInfo: {
      chain: {
        chainMode: config.outside.chainMode,
        explorerUrl: PAGES.explorer,
        independentParties: trustServiceNames(config.outside),
      },
      basicInfo: {
        notaryId: platform.id,
        platformServerName: platform.name,
        maxUploadBytes,
        maxPictureBytes,
        undoDays,
        notice: [fixedNotice, notice].filter(Boolean).join('\n') || undefined,
      },
      files: Object.fromEntries(files),
      imgList: files.flatMap(([name, url]) => (url ? [{ name, url }] : [])),
      price: prices.filter(isEvidence),
      valueAdded: prices.filter((price) => !isEvidence(price)),
    },
    pay: { alipay, wechat },
    'notary-pay': { notaryAlipay, notaryWechat },
    notary: { info: valuesOf(platform, 'contact') },
    service: {
      NotarizationService: isOn(platform, 'NotarizationService'),
      openServices,
      capture: config.capture.chromiumPath !== undefined,
      verificationRequired: isOn(platform, 'verificationRequired'),
      faceCheck: offersFaceCheck(platform),
      email: isSetUp(platform, 'mail'),
    },
  };
}
