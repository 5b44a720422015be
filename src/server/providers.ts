import type { getChecked } from '#capture';
// The outside services, as the modules see them. Their settings are a platform's dictionary entries.
import type { WechatPayRequest } from '#generated/types';
import type { Text } from '#rules/text';
import { ApiError, type ErrorKind } from './http/errors';

export type SmsSettings = Record<
  'aliyunKeyId' | 'aliyunKeySecret' | 'aliyunSignName' | 'aliyunTemplate' | 'aliyunEndpoint',
  string
>;
/** One of the operator's applications at WeChat. Each knows a user by an openid of its own. */
export interface WechatApp {
  appId: string;
  secret: string;
  /** A website application shows a QR code. Inside WeChat, an official account asks the user, or silently learns only the openid. */
  scope: 'snsapi_login' | 'snsapi_userinfo' | 'snsapi_base';
  loginUrl: string;
  apiUrl: string;
}
export type OidcSettings = Record<'oidcIssuer' | 'oidcClientId' | 'oidcClientSecret', string>;
export type AlipaySettings = Record<
  'alipayAppId' | 'alipayPrivateKey' | 'alipayPublicKey' | 'alipaySellerId' | 'alipayUrl',
  string
>;
export type WechatPaySettings = Record<
  `wechatPay${'AppId' | 'MerchantId' | 'Serial' | 'PrivateKey' | 'ApiKey' | 'PublicKeyId' | 'PublicKey' | 'Url'}`,
  string
>;
export type MailSettings = Record<'smtpHost' | 'smtpPort' | 'smtpUser' | 'smtpPassword' | 'smtpFrom', string>;

/** The values that tie a provider's answer to one sign-in. */
export interface SignInAttempt {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
}

export interface OutsideUser {
  subject: string;
  name?: string;
}

export interface WechatUser extends OutsideUser {
  /** The same in all applications of one Open Platform account. */
  unionId?: string;
  /** WeChat was showing a preview of the page, and made this user up. */
  isStandIn?: boolean;
}

export interface SignInProvider<Settings, Attempt = SignInAttempt, User = OutsideUser> {
  pageFor(settings: Settings, attempt: Attempt): Promise<string>;
  redeem(settings: Settings, attempt: Attempt, answer: { code: string; iss?: string }): Promise<User>;
}

export type WechatLogin = SignInProvider<WechatApp, Pick<SignInAttempt, 'redirectUri' | 'state'>, WechatUser>;

export interface FaceCheckRequest {
  id: string;
  name: string;
  number: string;
  returnUrl: string;
}

export interface FaceChecker {
  /** Resolves to the provider's id for the check. */
  start(settings: AlipaySettings, request: FaceCheckRequest): Promise<string>;
  pageFor(settings: AlipaySettings, checkId: string): Promise<string>;
  hasPassed(settings: AlipaySettings, checkId: string): Promise<boolean>;
}

/** Amounts are in fen. */
export interface Bill {
  orderNo: string;
  amount: number;
  subject: string;
  expiresAt: Date;
  notifyUrl: string;
  returnUrl: string;
  /** Set if the page is for a phone's browser. */
  phone?: { address: string };
}

/** What a provider has signed as paid to this merchant. */
export interface Payment {
  orderNo: string;
  amount: number;
  tradeNo: string;
}

export interface RefundOrder {
  orderNo: string;
  /** The same at every attempt, so that the provider pays once. */
  refundNo: string;
  amount: number;
  total: number;
}

export type RefundProgress = 'succeeded' | 'processing' | 'closed';

export interface Notification {
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

export interface PaymentProvider<Settings> {
  /** Resolves to the payer's page, or to the content of a QR code. */
  begin(settings: Settings, bill: Bill): Promise<string>;
  /** Undefined while it is unpaid. */
  query(settings: Settings, orderNo: string): Promise<Payment | undefined>;
  close(settings: Settings, orderNo: string): Promise<void>;
  refund(settings: Settings, refund: RefundOrder): Promise<RefundProgress>;
  /** Undefined if the provider knows no such refund. */
  queryRefund(settings: Settings, refund: RefundOrder): Promise<RefundProgress | undefined>;
  /** Undefined for a genuine notification of something other than a payment. */
  readNotification(settings: Settings, notification: Notification): Promise<Payment | undefined>;
}

export interface WechatPayProvider extends PaymentProvider<WechatPaySettings> {
  /** Resolves to what a page inside WeChat passes to `WeixinJSBridge`. */
  beginInWechat(settings: WechatPaySettings, bill: Bill, openId: string): Promise<WechatPayRequest>;
}

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
}

/** All but `get` and `post` reject with a ProviderError, within the time limit. */
export interface Providers {
  search(
    address: string,
    query: string,
    category: 'general' | 'images',
  ): Promise<{ url: string; picture?: string }[]>;
  /** A user's address, through the egress guard. */
  get(url: URL, request: Parameters<typeof getChecked>[1]): ReturnType<typeof getChecked>;
  /** Without settings, the code is printed on the console. */
  sendSms(settings: SmsSettings | undefined, phone: string, code: string): Promise<void>;
  sendMail(settings: MailSettings, mail: Mail): Promise<void>;
  wechat: WechatLogin;
  oidc: SignInProvider<OidcSettings>;
  face: FaceChecker;
  alipay: PaymentProvider<AlipaySettings>;
  wechatPay: WechatPayProvider;
  /** To an address that a user named, through the egress guard. Resolves to why it was not accepted, if it was not. */
  post(
    url: string,
    headers: Record<string, string>,
    body: string,
    signal: AbortSignal,
  ): Promise<Text | undefined>;
}

export const PROVIDER_ERRORS = {
  unreachable: {
    status: 502,
    code: '502001',
    zh: '{zh}暂时不可用（{detail}），未做任何更改。请稍后重试。',
    en: '{en} is not available ({detail}), and nothing was changed. Try again later.',
  },
  unreadable: {
    status: 502,
    code: '502004',
    zh: '{zh}的答复无法识别，未做任何更改。请告知运营者核对其地址。',
    en: '{en} gave an answer that cannot be read, and nothing was changed. Ask the operator to check its address.',
  },
  refused: {
    status: 502,
    code: '502002',
    zh: '{zh}拒绝了请求（{detail}），未做任何更改。请重试；如仍有问题，请告知运营者。',
    en: '{en} refused the request ({detail}), and nothing was changed. Try again, and tell the operator if it lasts.',
  },
  forged: {
    status: 502,
    code: '502003',
    zh: '{zh}的答复未通过签名或内容校验，已被拒绝，未做任何更改。请告知运营者。',
    en: '{en} gave an answer whose signature or content is wrong. It was rejected, and nothing was changed. Tell the operator.',
  },
  slow: {
    status: 504,
    code: '504001',
    zh: '{zh}未在 {detail} 秒内答复，未做任何更改。请稍后重试。',
    en: '{en} did not answer within {detail} seconds, and nothing was changed. Try again later.',
  },
} satisfies Record<string, ErrorKind>;

const UNCONFIRMED = {
  zh: '未收到{zh}的有效答复（{detail}），结果未确认。{advice}',
  en: '{en} gave no valid answer ({detail}), so the result is unconfirmed. {advice}',
};

/** For a request that may have taken effect, although it failed. The codes are those above. */
const UNCONFIRMED_ERRORS = {
  unreachable: { ...PROVIDER_ERRORS.unreachable, ...UNCONFIRMED },
  unreadable: { ...PROVIDER_ERRORS.unreadable, ...UNCONFIRMED },
  forged: {
    ...PROVIDER_ERRORS.forged,
    zh: '{zh}的答复未通过签名或内容校验，结果未确认。{advice}',
    en: '{en} gave an answer whose signature or content is wrong, so the result is unconfirmed. {advice}',
  },
  slow: {
    ...PROVIDER_ERRORS.slow,
    zh: '{zh}未在 {detail} 秒内答复，结果未确认。{advice}',
    en: '{en} did not answer within {detail} seconds, so the result is unconfirmed. {advice}',
  },
} satisfies Record<string, ErrorKind>;

/** An adapter's word on what went wrong. `detail` is shown to users, so it is a code and never a secret. */
export class ProviderFault extends Error {
  constructor(
    readonly kind: keyof typeof PROVIDER_ERRORS,
    readonly detail = '',
  ) {
    super(kind);
  }
}

/** A fault in a user's words. `advice` is given when the request may have taken effect all the same. */
export class ProviderError extends ApiError {
  readonly isUnconfirmed: boolean;

  constructor(
    provider: Text,
    readonly fault: Pick<ProviderFault, 'kind' | 'detail'>,
    advice?: Text,
  ) {
    const { kind, detail } = fault;
    const isUnconfirmed = advice !== undefined && kind !== 'refused';
    super(isUnconfirmed ? UNCONFIRMED_ERRORS[kind] : PROVIDER_ERRORS[kind], {
      ...provider,
      detail,
      advice: advice ?? '',
    });
    this.isUnconfirmed = isUnconfirmed;
  }
}

/** For `catch`: takes these refusals to mean "there is none". */
export const noneIfRefused =
  (...codes: string[]) =>
  (error: unknown) => {
    if (error instanceof ProviderFault && error.kind === 'refused' && codes.includes(error.detail))
      return undefined;
    throw error;
  };
