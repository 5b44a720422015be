import type { ErrorKind } from '../../http/errors';

export const MONITORING_ERRORS = {
  ended: {
    status: 409,
    code: '409801',
    zh: '监测已结束。延长后可以继续。',
    en: 'This monitor has ended. Extend it to go on.',
  },
  outdated: {
    status: 409,
    code: '409803',
    zh: '网页此后又有变化，现在取证已得不到这项发现。',
    en: 'The page has changed again since, so a capture would not show this finding.',
  },
  tooMany: {
    status: 409,
    code: '409802',
    zh: '一个账户最多同时运行 {limit} 个监测，请先停止一些。',
    en: 'An account can run at most {limit} monitors at once. Stop some first.',
  },
} satisfies Record<string, ErrorKind>;
