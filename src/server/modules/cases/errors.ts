import type { ErrorKind } from '../../http/errors';

export const CASE_ERRORS = {
  notManager: {
    status: 403,
    code: '403802',
    zh: '只有主账户和案件的创建人可以更改成员或删除案件。',
    en: "Only the main account and the case's maker can change its members or delete it.",
  },
  noCase: {
    status: 404,
    code: '404801',
    zh: '未找到该案件，或您不是它的成员。',
    en: 'There is no such case, or you are not a member of it.',
  },
  noClient: { status: 404, code: '404802', zh: '未找到该客户。', en: 'No such client was found.' },
  closed: {
    status: 409,
    code: '409851',
    zh: '案件“{name}”已结案，不再接收新的证据。请先重新打开它。',
    en: 'The case "{name}" is closed, and takes no new evidence. Reopen it first.',
  },
  clientInUse: {
    status: 409,
    code: '409852',
    zh: '该客户还有案件，不能删除。',
    en: 'This client still has a case, and cannot be deleted.',
  },
  notEmpty: {
    status: 409,
    code: '409853',
    zh: '案件中还有证据（含可恢复的）或其他记录，或有批量任务正在写入，不能删除。可以改为归档。',
    en: 'The case still holds something, perhaps deleted evidence that can be restored, or a batch is being written. Archive it instead.',
  },
  notInCase: {
    status: 409,
    code: '409854',
    zh: '“{name}”不在该案件中。请先将它归入案件。',
    en: '"{name}" is not in that case. File it there first.',
  },
  nameTaken: {
    status: 409,
    code: '409856',
    zh: '已有案件叫“{name}”，且有其他成员。如要让他们看到这些证据，请在列表中按标签筛选后归入该案件。',
    en: 'There is a case "{name}" already, with other members. To let them see this evidence, filter a list by the label and file it there.',
  },
  severalCases: {
    status: 409,
    code: '409855',
    zh: '这些证据不在同一个您可修改的案件中。请先将它们归入同一案件。',
    en: 'This evidence is not all in one case that you write in. File it in one first.',
  },
} satisfies Record<string, ErrorKind>;
