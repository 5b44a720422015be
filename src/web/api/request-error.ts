import type { FieldError } from '#generated/types';
import type { Text } from '#rules/text';
import { LOGIN_EXPIRED_CODE, SUCCESS_CODE } from '#rules/wire';
import { translate } from '../locales/locale';

export const ERROR_TEXTS = {
  unknown: { zh: '请求出错，请重试。', en: 'Request error, please retry.' },
  timeout: { zh: '服务器连接请求超时', en: 'The request to the server timed out.' },
  network: {
    zh: '无法连接服务器，请检查网络后重试。',
    en: 'The server cannot be reached. Check your network and try again.',
  },
  upload: {
    zh: '上传中断，未保存任何内容。请检查网络和文件后重试。',
    en: 'The upload was interrupted, and nothing was kept. Check your network and the file, then try again.',
  },
  loginExpired: { zh: '登录已过期，请重新登录', en: 'Your login has expired. Please sign in again.' },
  chunk: { zh: '页面代码加载失败，请刷新重试。', en: "The page's code did not load. Reload to try again." },
  cssChunk: {
    zh: '页面样式加载失败，请刷新重试。',
    en: "The page's styles did not load. Reload to try again.",
  },
} satisfies Record<string, Text>;

/** A gateway may report an ended login by this message instead of our status code. */
const NOT_SIGNED_IN = /^(Not log in system|未登录系统|没有登录系统)[!！]?$/;

interface Details {
  /** The reply's `statusCode`. */
  code?: string;
  showType?: number;
  fieldErrors?: FieldError[];
  shortfall?: number;
  /** The HTTP status, under the name that Refine reads. */
  statusCode?: number;
}

export class RequestError extends Error implements Details {
  readonly code?: string;
  readonly showType?: number;
  readonly fieldErrors: FieldError[];
  readonly shortfall?: number;
  readonly statusCode: number;

  constructor(
    message: string,
    { code, showType, fieldErrors = [], shortfall, statusCode = 0 }: Details = {},
  ) {
    super(message);
    this.code = code;
    this.showType = showType;
    this.fieldErrors = fieldErrors;
    this.shortfall = shortfall;
    this.statusCode = statusCode;
  }

  get endsLogin(): boolean {
    return this.code === LOGIN_EXPIRED_CODE || NOT_SIGNED_IN.test(this.message);
  }
}

export const localError = (name: keyof typeof ERROR_TEXTS) => new RequestError(translate(ERROR_TEXTS[name]));

interface Envelope {
  flag?: boolean;
  success?: boolean;
  data?: unknown;
  statusCode?: string;
  errorMessage?: string;
  message?: string;
  showType?: number;
  fieldErrors?: FieldError[];
  shortfall?: number;
}

/** Returns a reply's `data`, or throws what went wrong. The body may be anything, such as a proxy's error page. */
export function openEnvelope(body: unknown, httpStatus: number): unknown {
  const envelope: Envelope = typeof body === 'object' && body !== null ? body : {};
  const { flag, success, statusCode: code, showType, fieldErrors, shortfall } = envelope;
  if (success ?? (flag === true && code === SUCCESS_CODE)) return envelope.data;
  const message = envelope.errorMessage ?? envelope.message ?? translate(ERROR_TEXTS.unknown);
  throw new RequestError(message, { code, showType, fieldErrors, shortfall, statusCode: httpStatus });
}
