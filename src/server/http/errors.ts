import { fill, inEachLocale, type Text, type TextValues } from '#rules/text';
import { LOGIN_EXPIRED_CODE, SHOW_TYPE } from '#rules/wire';

/** One entry of the error catalogue. Each module keeps its own in errors.ts. */
export interface ErrorKind extends Text {
  status: number;
  code: string;
  /** An error message unless given. */
  showType?: number;
}

export interface FieldFault {
  field: string;
  message: Text;
}

export class ApiError extends Error {
  readonly text: Text;

  constructor(
    readonly kind: ErrorKind,
    values: TextValues = {},
    readonly extra: { faults?: FieldFault[]; headers?: Record<string, string>; shortfall?: number } = {},
  ) {
    const text = fill(kind, values);
    super(text.en);
    this.text = text;
  }
}

export const HTTP_ERRORS = {
  invalid: { status: 400, code: '400001', zh: '填写有误。{zh}', en: 'Some values are not valid. {en}' },
  malformed: {
    status: 400,
    code: '400002',
    zh: '无法解析请求内容。',
    en: 'The request could not be parsed.',
  },
  interrupted: {
    status: 400,
    code: '400003',
    zh: '上传中断，未保存任何内容，请重新上传。',
    en: 'The upload was interrupted, and nothing was kept. Upload the file again.',
  },
  notSignedIn: {
    status: 401,
    code: LOGIN_EXPIRED_CODE,
    showType: SHOW_TYPE.silent,
    zh: '尚未登录，或登录凭据已失效。',
    en: 'You are not signed in, or your login or key is no longer valid.',
  },
  forbidden: {
    status: 403,
    code: '403001',
    zh: '您的账户无权进行此操作。',
    en: 'Your account may not do this.',
  },
  forged: {
    status: 403,
    code: '403002',
    zh: '请求并非来自本站页面，请刷新后重试。',
    en: "The request did not come from this site's pages. Reload and try again.",
  },
  outOfScope: {
    status: 403,
    code: '403003',
    zh: '此 API 密钥没有“{scope}”权限。',
    en: 'This API key lacks the scope "{scope}".',
  },
  needsLogin: {
    status: 403,
    code: '403005',
    zh: 'API 密钥不能进行此操作，请登录后再试。',
    en: 'An API key may not do this. It needs a login.',
  },
  notInPerson: {
    status: 403,
    code: '403004',
    zh: '您正以子账户身份操作，请先切换回主账户。',
    en: 'You are acting as a sub-account. Switch back to your own account first.',
  },
  notFound: {
    status: 404,
    code: '404001',
    zh: '未找到所请求的内容。',
    en: 'Nothing was found at this address.',
  },
  keyReused: {
    status: 409,
    code: '409001',
    zh: '该 Idempotency-Key 已用于另一个不同的请求。',
    en: 'This Idempotency-Key was already used for a different request.',
  },
  alreadyDone: {
    status: 409,
    code: '409002',
    zh: '此操作已经执行，没有重复执行。请刷新页面查看结果。',
    en: 'This was already carried out, and has not been repeated. Reload to see the result.',
  },
  accountSwitched: {
    status: 409,
    code: '409003',
    zh: '您已在另一个标签页切换了账户，本次操作未执行。请在那里切换回来，或刷新本页改用该账户。',
    en: 'You switched accounts in another tab, so nothing was done. Switch back there, or reload this page to use that account.',
  },
  bodyTooLarge: {
    status: 413,
    code: '413001',
    zh: '请求内容超过 {limit} 的上限。',
    en: 'The request is over the limit of {limit}.',
  },
  wrongType: {
    status: 415,
    code: '415001',
    zh: '请求内容须为 {types}。',
    en: 'Send a body of type {types}.',
  },
  noSuchRange: {
    status: 416,
    code: '416001',
    zh: '所请求的范围超出文件大小。',
    en: 'The range lies outside the file.',
  },
  tooMany: {
    status: 429,
    code: '429001',
    showType: SHOW_TYPE.warning,
    zh: '尝试次数过多，请在 {wait}后重试。',
    en: 'Too many attempts. Try again in {wait}.',
  },
  internal: {
    status: 500,
    code: '500001',
    showType: SHOW_TYPE.notification,
    zh: '服务器出错，请重试。如仍有问题，请将编号 {request} 告知运营者。',
    en: 'The server met a fault. Try again, and if it lasts, give the operator the reference {request}.',
  },
  unavailable: {
    status: 503,
    code: '503001',
    showType: SHOW_TYPE.warning,
    zh: '服务暂时不可用，已有证据不受影响。请稍后重试。',
    en: 'The service is briefly unavailable. Existing evidence is safe. Try again in a moment.',
  },
  diskFull: {
    status: 507,
    code: '507001',
    showType: SHOW_TYPE.notification,
    zh: '服务器磁盘已满，本次内容未保存，已有证据不受影响。请联系运营者释放空间后重试。',
    en: "The server's disk is full, so this was not stored. Existing evidence is safe. Ask the operator to free space, then try again.",
  },
} satisfies Record<string, ErrorKind>;

/** The summary repeats the first faults, for callers that show only `errorMessage`. */
export function invalid(...faults: FieldFault[]): ApiError {
  const summary = inEachLocale((locale) =>
    faults
      .slice(0, 3)
      .map(({ field, message }) => `${field}: ${message[locale]}`)
      .join(' '),
  );
  return new ApiError(HTTP_ERRORS.invalid, summary, { faults });
}

export const invalidAt = (field: string, message: Text, values: TextValues = {}) =>
  invalid({ field, message: fill(message, values) });

/** The first row, or "not found". */
export function orNotFound<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new ApiError(HTTP_ERRORS.notFound);
  return row;
}
