import type { Failure } from '#generated/types';
import { say, type Text } from '#rules/text';
import { LOGIN_EXPIRED_CODE, SHOW_TYPE, SUCCESS_CODE } from '#rules/wire';
import type { Call, Reply } from './call';

const FAILURES = {
  invalid: { code: '400001', zh: '填写有误。', en: 'Some values are not valid.' },
  notSignedIn: { code: LOGIN_EXPIRED_CODE, status: 401, zh: '尚未登录。', en: 'You are not signed in.' },
  forbidden: { code: '403001', zh: '此角色无权进行此操作。', en: 'This role may not do this.' },
  notFound: { code: '404001', zh: '模拟数据中没有这条记录。', en: 'The mock data has no such row.' },
  notRecorded: {
    code: '404000',
    zh: '录制文件中没有这次调用（{id}）。',
    en: 'This call was not recorded ({id}).',
  },
  taken: { code: '409000', zh: '已有同名记录。', en: 'There is already a row of this name.' },
  staged: { code: '500001', zh: '这是模拟的故障（{id}）。', en: 'This is a mocked failure ({id}).' },
  late: { code: '504001', zh: '模拟服务器没有及时应答。', en: 'The mock server did not answer in time.' },
} satisfies Record<string, Text & { code: string; status?: number }>;

export const succeed = (data: unknown): Reply => ({
  status: 200,
  body: { flag: true, statusCode: SUCCESS_CODE, data },
});

export function fail(name: keyof typeof FAILURES, { id, locale }: Call, extra: Partial<Failure> = {}): Reply {
  const kind = FAILURES[name];
  const body = {
    flag: false,
    data: null,
    statusCode: kind.code,
    errorMessage: say(kind, locale, { id }),
    showType: name === 'notSignedIn' ? SHOW_TYPE.silent : SHOW_TYPE.error,
    ...extra,
  } satisfies Failure;
  return { status: 'status' in kind ? kind.status : Number(kind.code.slice(0, 3)), body };
}
