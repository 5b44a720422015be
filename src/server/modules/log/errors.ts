import type { ErrorKind } from '../../http/errors';

export const LOG_ERRORS = {
  outOfRange: {
    status: 404,
    code: '404201',
    zh: '超出日志范围：日志现有 {size} 条记录。',
    en: 'That is outside the log, which has {size} {size, plural, one {entry} other {entries}}.',
  },
} satisfies Record<string, ErrorKind>;
