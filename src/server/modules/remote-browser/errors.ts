import type { ErrorKind } from '../../http/errors';

export const REMOTE_BROWSER_ERRORS = {
  tooManyBrowsers: {
    status: 409,
    code: '409701',
    zh: '您已有 {limit} 个远程浏览器正在运行或排队，请先结束其中一个。',
    en: 'You have {limit} remote browsers running or queued already. Finish one first.',
  },
  notRunning: {
    status: 409,
    code: '409702',
    zh: '远程浏览器尚未就绪，或已经结束。',
    en: 'The remote browser is not ready yet, or has ended.',
  },
} satisfies Record<string, ErrorKind>;
