import type { Text } from '#rules/text';

export const LAWYER_TEXTS = {
  notice: {
    zh: '名录由运营方维护，不构成推荐。委托前请向司法行政机关核实执业证。',
    en: 'The operator keeps this directory, and a listing is no endorsement. Check a licence with the judicial authority before you engage anyone.',
  },
  anyField: { zh: '全部领域', en: 'Every field' },
  withdrawnField: { zh: '已下线的领域', en: 'A withdrawn field' },
  anyCity: { zh: '全部城市', en: 'Every city' },
  search: { zh: '姓名或律所', en: 'Name or firm' },
  nobody: {
    zh: '名录中还没有律师。您仍可提交案情，由工作人员答复。',
    en: 'No lawyer is listed yet. You can still send your case, and the staff will answer.',
  },
  noMatch: {
    zh: '没有符合条件的律师。可以放宽条件，或直接提交案情。',
    en: 'No lawyer matches. Widen the search, or send your case as it is.',
  },
  colleagues: { zh: '同领域的其他律师', en: 'Others in this field' },
  licence: { zh: '执业证号 {number}', en: 'Licence {number}' },
  send: { zh: '提交案情', en: 'Send a case' },
  sendAbout: {
    zh: '工作人员会阅读并答复。提交案情不构成委托关系。',
    en: 'The staff read it and answer. Sending a case engages no lawyer.',
  },
  sendTo: { zh: '意向律师：{name}', en: 'For the attention of {name}' },
  yourName: { zh: '您的姓名', en: 'Your name' },
  yourPhone: { zh: '联系电话', en: 'Your phone' },
  emailHelp: { zh: '答复也会发到这里。', en: 'The answer goes there too.' },
  linksHelp: {
    zh: '每行一个，最多 10 个。在证据页点“分享”即可得到链接；如有提取码，写在链接后面。',
    en: 'One on each line, up to 10. Share, on a piece of evidence, gives its link. Put an extraction code after its link.',
  },
  agree: {
    zh: '我同意工作人员阅读以上内容，并可将其转给律师。',
    en: 'The staff may read this, and pass it to a lawyer.',
  },
  mustAgree: { zh: '请先同意，才能提交。', en: 'Agree to this first.' },
  yours: { zh: '您提交过的案情', en: 'Cases that you have sent' },
  yourCase: { zh: '您的案情', en: 'Your case' },
  saveTheLink: {
    zh: '请保存本页链接：持有它就能查看答复或撤回案情。',
    en: "Keep this page's link. Whoever has it can read the answer, or withdraw the case.",
  },
  waiting: { zh: '已收到，等待答复。', en: 'It has arrived, and waits for an answer.' },
  attached: { zh: '所附证据', en: 'Evidence attached' },
  eraseAt: { zh: '保存至', en: 'Kept until' },
  withdraw: { zh: '撤回并删除', en: 'Withdraw and delete' },
  withdrawQuestion: {
    zh: '案情和答复将被删除，不能恢复。',
    en: 'The case and its answer will be deleted for good.',
  },
  gone: { zh: '此案情不存在，或已被删除。', en: 'This case does not exist, or has been deleted.' },
} satisfies Record<string, Text>;
