import type { ErrorKind } from '../../http/errors';

export const EVIDENCE_ERRORS = {
  emptyFile: {
    status: 400,
    code: '400301',
    zh: '文件是空的（0 字节），没有可保全的内容。',
    en: 'The file is empty (0 bytes), so there is nothing to preserve.',
  },
  unreadableImport: { status: 400, code: '400302', zh: '{zh}', en: '{en}' },
  nothingToCapture: {
    status: 400,
    code: '400303',
    zh: '没有可取证的行。请至少保留一个网址。',
    en: 'There is no row to capture. Keep at least one link.',
  },
  unverified: {
    status: 403,
    code: '403301',
    zh: '本平台要求先完成实名认证再取证。主账户可在“账户设置”中认证。',
    en: 'This platform preserves evidence only for verified holders. The main account can verify its name in its settings.',
  },
  notFound: { status: 404, code: '404301', zh: '未找到该证据。', en: 'No such evidence was found.' },
  uploadGone: {
    status: 404,
    code: '404302',
    zh: '上传的文件不存在、已过期或已被保全，请重新上传。',
    en: 'An uploaded file is unknown, has expired or is attested already. Upload it again.',
  },
  noSuchEdition: {
    status: 404,
    code: '404303',
    zh: '证书没有这一版。',
    en: 'The certificate has no such edition.',
  },
  importGone: {
    status: 404,
    code: '404304',
    zh: '这次导入不存在、已过期或已提交。请查看批量任务，或重新导入。',
    en: 'This import is unknown, has expired or was submitted already. Look among the batches, or import it again.',
  },
  noBatch: { status: 404, code: '404305', zh: '未找到该批量任务。', en: 'No such batch was found.' },
  noFeedback: {
    status: 404,
    code: '404306',
    zh: '未找到该反馈，它可能已被撤回。',
    en: 'No such report was found. It may have been withdrawn.',
  },
  wrongState: {
    status: 409,
    code: '409301',
    zh: '证据的当前状态不允许此操作，请刷新后查看。',
    en: 'The evidence is not in a state that allows this. Reload to see where it stands.',
  },
  notSealed: {
    status: 409,
    code: '409302',
    zh: '证据尚未封存，暂无可下载的内容。',
    en: 'The evidence is not sealed, so there is nothing to download.',
  },
  notConfirmed: {
    status: 409,
    code: '409303',
    zh: '请先确认本次取证，再下载。',
    en: 'Confirm the capture before you download it.',
  },
  deleted: {
    status: 409,
    code: '409304',
    zh: '证据已删除，请先恢复。',
    en: 'The evidence is deleted. Restore it first.',
  },
  stillRunning: {
    status: 409,
    code: '409305',
    zh: '证据仍在处理中，完成后才能删除。',
    en: 'The evidence is still being preserved. Delete it once that is done.',
  },
  accountBusy: {
    status: 409,
    code: '409306',
    zh: '还有取证正在进行。请等待完成或取消后再试。',
    en: 'Some evidence is still being preserved. Wait for it or cancel it, and try again.',
  },
  fileTooLarge: {
    status: 413,
    code: '413301',
    zh: '文件超过 {limit} 的上限（YINZHENG_MAX_UPLOAD_BYTES）。可以改为只保全它的摘要。',
    en: 'The file is over the limit of {limit} (YINZHENG_MAX_UPLOAD_BYTES). You can attest its digest instead.',
  },
  importTooLarge: { status: 413, code: '413302', zh: '{zh}', en: '{en}' },
  fileDamaged: {
    status: 500,
    code: '500301',
    zh: '服务器上的文件 {name} 已丢失或损坏，请联系运营者从备份恢复。',
    en: "The server's copy of {name} is missing or damaged. Ask the operator to restore it from a backup.",
  },
} satisfies Record<string, ErrorKind>;
