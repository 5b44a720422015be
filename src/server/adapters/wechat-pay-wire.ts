// WeChat Pay's API v3 in public-key mode. Its makers publish no library for Node.
import { createDecipheriv, randomBytes, sign, verify } from 'node:crypto';
import { ProviderFault, type Notification, type WechatPaySettings } from '../providers';

const MAX_SKEW_SECONDS = 300;
const TAG_BYTES = 16;

const lines = (...parts: string[]) => Buffer.from(parts.map((part) => `${part}\n`).join(''));

const derKey = <Type extends 'spki' | 'pkcs8'>(base64: string, type: Type) =>
  ({ key: Buffer.from(base64, 'base64'), format: 'der', type }) as const;

export const signLines = ({ wechatPayPrivateKey }: WechatPaySettings, ...parts: string[]) =>
  sign('sha256', lines(...parts), derKey(wechatPayPrivateKey, 'pkcs8')).toString('base64');

export const newTimeAndNonce = () => ({
  timestamp: String(Math.floor(Date.now() / 1000)),
  nonce: randomBytes(16).toString('hex'),
});

/** For replies and notifications alike. */
export function checkSigned(settings: WechatPaySettings, { headers, body }: Notification) {
  const header = (name: string) => String(headers[`wechatpay-${name}`] ?? '');
  const key = derKey(settings.wechatPayPublicKey, 'spki');
  const isGood =
    header('serial') === settings.wechatPayPublicKeyId &&
    Math.abs(Date.now() / 1000 - Number(header('timestamp'))) < MAX_SKEW_SECONDS &&
    verify(
      'sha256',
      lines(header('timestamp'), header('nonce'), body),
      key,
      Buffer.from(header('signature'), 'base64'),
    );
  if (!isGood) throw new ProviderFault('forged');
}

export function decryptResource(
  { wechatPayApiKey }: WechatPaySettings,
  resource: { ciphertext: string; nonce: string; associated_data?: string },
): unknown {
  const encrypted = Buffer.from(resource.ciphertext, 'base64');
  try {
    const decipher = createDecipheriv('aes-256-gcm', wechatPayApiKey, resource.nonce);
    decipher.setAAD(Buffer.from(resource.associated_data ?? '')).setAuthTag(encrypted.subarray(-TAG_BYTES));
    return JSON.parse(
      Buffer.concat([decipher.update(encrypted.subarray(0, -TAG_BYTES)), decipher.final()]).toString(),
    );
  } catch {
    throw new ProviderFault('forged');
  }
}

/** A POST if there is something to send. */
export async function callWechatPay(
  settings: WechatPaySettings,
  timeoutMs: number,
  path: string,
  data?: object,
): Promise<unknown> {
  const [method, sent] = data ? ['POST', JSON.stringify(data)] : ['GET', undefined];
  const { timestamp, nonce } = newTimeAndNonce();
  const signature = signLines(settings, method, path, timestamp, nonce, sent ?? '');
  const credentials = {
    mchid: settings.wechatPayMerchantId,
    nonce_str: nonce,
    timestamp,
    serial_no: settings.wechatPaySerial,
    signature,
  };

  const response = await fetch(new URL(path, settings.wechatPayUrl), {
    ...{ method, body: sent, redirect: 'error', signal: AbortSignal.timeout(timeoutMs) },
    headers: {
      authorization: `WECHATPAY2-SHA256-RSA2048 ${Object.entries(credentials)
        .map(([name, value]) => `${name}="${value}"`)
        .join()}`,
      accept: 'application/json',
      // Node's default is `*`, which WeChat Pay refuses with 406.
      'accept-language': 'zh-CN',
      'content-type': 'application/json',
      'wechatpay-serial': settings.wechatPayPublicKeyId,
    },
  });
  const body = await response.text();
  if (response.status >= 500) throw new ProviderFault('unreachable', `HTTP ${response.status}`);
  if (!response.ok)
    throw new ProviderFault('refused', /"code" *: *"(\w+)"/.exec(body)?.[1] ?? `HTTP ${response.status}`);
  checkSigned(settings, { headers: Object.fromEntries(response.headers), body });
  return body ? JSON.parse(body) : {};
}
