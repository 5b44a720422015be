import type { ErrorKind } from '../../http/errors';

export const HOLDER_BROWSER_ERRORS = {
  unreadable: {
    status: 400,
    code: '400361',
    zh: '平台读不懂扩展程序发来的内容（{reason}）。请在控制台重新下载扩展程序。',
    en: 'The platform cannot read what the extension sent ({reason}). Download the extension again from the console.',
  },
  otherAddress: {
    status: 409,
    code: '409361',
    zh: '这次取证的网址不是批量任务中那一行的网址。',
    en: "This capture is not of the address in that batch's row.",
  },
} satisfies Record<string, ErrorKind>;
