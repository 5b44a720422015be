// The outside services, as the modules see them. Their settings are a platform's dictionary entries.
import type { Text } from '#rules/text';
import type { ErrorKind } from './http/errors';

export type SmsSettings = Record<
  'aliyunKeyId' | 'aliyunKeySecret' | 'aliyunSignName' | 'aliyunTemplate' | 'aliyunEndpoint',
  string
>;
export type WechatSettings = Record<
  'wechatAppId' | 'wechatSecret' | 'wechatLoginUrl' | 'wechatApiUrl',
  string
>;
export type OidcSettings = Record<'oidcIssuer' | 'oidcClientId' | 'oidcClientSecret', string>;
export type AlipaySettings = Record<
  'alipayAppId' | 'alipayPrivateKey' | 'alipayPublicKey' | 'alipayUrl',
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

export interface SignInProvider<Settings> {
  pageFor(settings: Settings, attempt: SignInAttempt): Promise<string>;
  redeem(
    settings: Settings,
    attempt: SignInAttempt,
    answer: { code: string; iss?: string },
  ): Promise<OutsideUser>;
}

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

export interface Mail {
  senderName: string;
  to: string;
  subject: string;
  text: string;
}

/** All but `post` reject with one of PROVIDER_ERRORS, within the time limit. */
export interface Providers {
  /** Without settings, the code is printed on the console. */
  sendSms(settings: SmsSettings | undefined, phone: string, code: string): Promise<void>;
  sendMail(settings: MailSettings, mail: Mail): Promise<void>;
  wechat: SignInProvider<WechatSettings>;
  oidc: SignInProvider<OidcSettings>;
  face: FaceChecker;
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

/** An adapter's word on what went wrong. `detail` is shown to users, so it is a code and never a secret. */
export class ProviderFault extends Error {
  constructor(
    readonly kind: keyof typeof PROVIDER_ERRORS,
    readonly detail = '',
  ) {
    super(kind);
  }
}
