import { getChecked, postChecked, TimeLimitError, withTimeLimit } from '#capture';
import { plainLine, truncate } from '#rules/format';
import type { Text } from '#rules/text';
import type { Config } from '../config';
import { ProviderError, ProviderFault, type Providers } from '../providers';
import { errorCode } from '../startup-error';

const NAMES = {
  sms: { zh: '短信服务', en: 'The SMS service' },
  mail: { zh: '邮件服务器', en: 'The mail server' },
  wechat: { zh: '微信', en: 'WeChat' },
  wechatPay: { zh: '微信支付', en: 'WeChat Pay' },
  oidc: { zh: '登录服务', en: 'The sign-in provider' },
  alipay: { zh: '支付宝', en: 'Alipay' },
  search: { zh: '搜索服务', en: 'The search engine' },
} satisfies Record<string, Text>;

/** The calls that change something at the provider, and what to do when their answer is lost. */
const EFFECTS: Partial<Record<string | symbol, Text>> = {
  sendSms: {
    zh: '短信可能仍会送达，但其中的验证码不能使用，请重新获取。',
    en: 'The message may still arrive, but its code will not work. Ask for a new one.',
  },
  sendMail: {
    zh: '邮件可能仍会送达；其中若有验证码，则不能使用，请重新获取。',
    en: 'The e-mail may still arrive, but a code in it will not work. Ask for a new one.',
  },
  close: {
    zh: '订单可能已无法支付。请稍后再关闭一次；已付的款项仍会入账。',
    en: 'The order may no longer be payable. Close it again later. A payment is still credited.',
  },
  refund: {
    zh: '款项可能已退回，请勿另行退款。平台每分钟以同一单号核对，不会重复退款。',
    en: 'It may have been paid, so do not pay it another way. It is checked every minute under the same number, and is paid once.',
  },
};

/** The request cannot have left this machine. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** The system's code for a failed connection lies at the bottom of a library's own errors. */
function deepestCode(error: unknown): string | undefined {
  const code = errorCode(error);
  const below = error instanceof Error ? deepestCode(error.cause) : undefined;
  return below ?? (typeof code === 'string' ? code : undefined);
}

/** Each adapter loads on first use, because the makers' libraries are large and most installations use none. */
export function createProviders(config: Config, print: (line: string) => void): Providers {
  const limitMs = config.providerTimeoutMs;
  // A library's own time limit only frees its connection, after ours has answered.
  const libraryLimitMs = limitMs + 2000;

  async function ask<Adapter, Result>(
    name: keyof typeof NAMES,
    loading: Promise<{ create(timeoutMs: number): Adapter }>,
    work: (adapter: Adapter) => Promise<Result>,
    advice?: Text,
  ): Promise<Result> {
    const adapter = (await loading).create(libraryLimitMs);
    try {
      return await withTimeLimit(limitMs, () => work(adapter));
    } catch (error) {
      const { kind, detail } =
        error instanceof ProviderFault
          ? error
          : error instanceof TimeLimitError
            ? new ProviderFault('slow', String(limitMs / 1000))
            : new ProviderFault('unreachable', deepestCode(error) ?? 'no valid reply');
      const fault = { kind, detail: truncate(plainLine(detail), 80) };
      throw new ProviderError(NAMES[name], fault, NOT_CONNECTED.includes(detail) ? undefined : advice);
    }
  }

  /** Stands in for an adapter, and passes each of its methods through `ask`. */
  const lazily = <Adapter extends object>(
    name: keyof typeof NAMES,
    load: () => Promise<{ create(timeoutMs: number): Adapter }>,
  ) =>
    new Proxy({} as Adapter, {
      get:
        (_target, method) =>
        (...values: unknown[]) =>
          ask(
            name,
            load(),
            (adapter) =>
              (adapter[method as keyof Adapter] as (...given: unknown[]) => Promise<unknown>)(...values),
            EFFECTS[method],
          ),
    });

  return {
    async sendSms(settings, phone, code) {
      if (settings)
        await ask('sms', import('./aliyun-sms'), (send) => send(settings, phone, code), EFFECTS.sendSms);
      else print(`SMS code for ${phone}: ${code}`);
    },
    sendMail: (...values) => ask('mail', import('./smtp'), (send) => send(...values), EFFECTS.sendMail),
    wechat: lazily('wechat', () => import('./wechat-login')),
    oidc: lazily('oidc', () => import('./oidc')),
    face: lazily('alipay', () => import('./alipay-face')),
    alipay: lazily('alipay', () => import('./alipay-pay')),
    wechatPay: lazily('wechatPay', () => import('./wechat-pay')),
    search: (...values) => ask('search', import('./searxng'), (search) => search(...values)),
    get: (url, request) => getChecked(url, request, config.capture),
    post: (url, headers, body, signal) =>
      postChecked(new URL(url), { headers, body, limitMs, signal }, config.capture),
  };
}
