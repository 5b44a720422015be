import type { ErrorKind } from '../../http/errors';

export const EVIDENCE_ERRORS = {
  emptyFile: {
    status: 400,
    code: '400301',
    zh: '文件是空的（0 字节），没有可保全的内容。',
    en: 'The file is empty (0 bytes), so there is nothing to preserve.',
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
  partDamaged: {
    status: 400,
    code: '400304',
    zh: '这一段的摘要与内容不符，未保存，请重新发送。',
    en: 'This part does not match its digest, and was not kept. Send it again.',
  },
  notPaid: {
    status: 409,
    code: '409307',
    zh: '请先付费，再下载或分享。',
    en: 'Pay for it before you download or share it.',
  },
  partsMissing: {
    status: 409,
    code: '409308',
    zh: '服务器上的分段不全或不符，请补发后重试。',
    en: 'Some parts are missing on the server, or differ. Send them, and try again.',
  },
  held: {
    status: 409,
    code: '409309',
    zh: '订单 {subject} 正在使用或已存档这份证据，不能删除。',
    en: 'The order {subject} holds this evidence, so it cannot be deleted.',
  },
  noOriginal: {
    status: 409,
    code: '409310',
    zh: '“{name}”只有摘要，没有可供查验的原件。请先上传原文件存证。',
    en: '"{name}" is only a digest, with no original to examine. Attest the file itself first.',
  },
  notExhibitable: {
    status: 409,
    code: '409311',
    zh: '“{name}”已删除，或尚未保全完成、确认、付费。',
    en: '"{name}" is deleted, or is not yet preserved, confirmed or paid for.',
  },
  fileTooLarge: {
    status: 413,
    code: '413301',
    zh: '文件超过 {limit} 的上限（YINZHENG_MAX_UPLOAD_BYTES）。可以改为只保全它的摘要。',
    en: 'The file is over the limit of {limit} (YINZHENG_MAX_UPLOAD_BYTES). You can attest its digest instead.',
  },
  fileDamaged: {
    status: 500,
    code: '500301',
    zh: '服务器上的文件 {name} 已丢失或损坏，请联系运营者从备份恢复。',
    en: "The server's copy of {name} is missing or damaged. Ask the operator to restore it from a backup.",
  },
} satisfies Record<string, ErrorKind>;
