import type { ErrorKind } from '../../http/errors';

export const GUIDED_ERRORS = {
  noFiles: {
    status: 400,
    code: '400371',
    zh: '请选择录屏文件或截图。',
    en: 'Choose the recording, or some screenshots.',
  },
  unknownLink: {
    status: 404,
    code: '404371',
    zh: '链接不正确、已被更换，或这次取证已被删除。请在控制台重新扫码。',
    en: 'The link is wrong or was replaced, or its recording was deleted. Scan the code in the console again.',
  },
  expired: {
    status: 409,
    code: '409371',
    zh: '链接已过期。在控制台点“重新开放”并重新扫码，已录好的视频仍可上传。',
    en: 'The link has expired. Choose Reopen in the console and scan again. You can still upload what you recorded.',
  },
  handedIn: {
    status: 409,
    code: '409372',
    zh: '这次取证已经提交过文件，本次的内容没有保全。如需另传一份，请在控制台点“重新开放”。',
    en: 'An upload was already handed in, so nothing more was preserved. For another, choose Reopen in the console.',
  },
  checking: {
    status: 409,
    code: '409373',
    zh: '录屏正在核对和封存，请在完成后再试。',
    en: 'The recording is being checked and sealed. Try again when that is done.',
  },
  sameUpload: {
    status: 409,
    code: '409374',
    zh: '这些文件已经保全过，没有重复保全或收费。',
    en: 'These files are preserved already, and were not sealed or charged again.',
  },
  tooManyCodes: {
    status: 409,
    code: '409375',
    zh: '这次取证的校验码已用完。已录好的视频仍可上传；要重录，请在控制台新建一次取证。',
    en: 'This recording has used up its codes. You can upload what you recorded, or prepare a new one in the console.',
  },
  tooMuchSent: {
    status: 413,
    code: '413371',
    zh: '通过这个链接发送的内容已超过 {limit}。在控制台点“重新开放”后可继续。',
    en: 'More than {limit} was sent through this link. Choose Reopen in the console to go on.',
  },
} satisfies Record<string, ErrorKind>;
