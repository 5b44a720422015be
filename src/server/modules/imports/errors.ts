import type { ErrorKind } from '../../http/errors';

export const IMPORT_ERRORS = {
  unreadableImport: { status: 400, code: '400302', zh: '{zh}', en: '{en}' },
  nothingToCapture: {
    status: 400,
    code: '400303',
    zh: '没有可取证的行。请至少保留一个网址。',
    en: 'There is no row to capture. Keep at least one link.',
  },
  importGone: {
    status: 404,
    code: '404304',
    zh: '这次导入不存在、已过期或已提交。请查看批量任务，或重新导入。',
    en: 'This import is unknown, has expired or was submitted already. Look among the batches, or import it again.',
  },
  noBatch: { status: 404, code: '404305', zh: '未找到该批量任务。', en: 'No such batch was found.' },
  rowsPending: {
    status: 409,
    code: '409312',
    zh: '这个批量任务的各行还在写入，现在下载的结果会不完整。请稍后再试。',
    en: "The batch's rows are still being written, so its results would be incomplete. Try again shortly.",
  },
  importTooLarge: { status: 413, code: '413302', zh: '{zh}', en: '{en}' },
} satisfies Record<string, ErrorKind>;
