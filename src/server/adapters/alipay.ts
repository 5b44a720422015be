import { AlipayRequestError, AlipaySdk } from 'alipay-sdk';
import { ProviderFault, type AlipaySettings } from '../providers';
import { beijingTime } from '../time';

function explain(error: unknown): never {
  if (!(error instanceof AlipayRequestError) || error.responseHttpStatus === undefined) throw error;
  const { responseHttpStatus: status, code } = error;
  if (status < 400) throw new ProviderFault('forged');
  // After its own error, Alipay itself does not know whether the request took effect.
  if (code?.endsWith('SYSTEM_ERROR')) throw new ProviderFault('unreachable', code);
  throw status < 500
    ? new ProviderFault('refused', code)
    : new ProviderFault('unreachable', `HTTP ${status}`);
}

/** Alipay's own SDK, which signs each request and checks each reply's signature. */
export function openAlipay(settings: AlipaySettings, timeout: number) {
  const { origin } = new URL(settings.alipayUrl);
  const sdk = new AlipaySdk({
    appId: settings.alipayAppId,
    privateKey: settings.alipayPrivateKey,
    keyType: 'PKCS8',
    alipayPublicKey: settings.alipayPublicKey,
    endpoint: origin,
    gateway: `${origin}/gateway.do`,
    timeout,
  });
  return {
    call: async (...request: Parameters<AlipaySdk['curl']>) =>
      (await sdk.curl<Record<string, unknown>>(...request).catch(explain)).data,
    // Alipay reads every time as Beijing's, and its SDK would write this machine's.
    page: (
      method: string,
      bizContent: Record<string, string>,
      urls: { notifyUrl?: string; returnUrl?: string } = {},
    ) => sdk.pageExecute(method, 'GET', { bizContent, ...urls, timestamp: beijingTime(new Date()) }),
    hasSigned: (fields: Record<string, string>) => sdk.checkNotifySignV2(fields),
  };
}
