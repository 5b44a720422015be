import type { Text } from '#rules/text';

export const FEEDBACK_TEXTS = {
  give: { zh: '反馈取证问题', en: 'Report a poor capture' },
  whatIsShared: {
    zh: '运营者将看到网址、警告和您的说明。如其调阅取证内容，会记入保管链并通知您。',
    en: 'The operator will see the link, the warnings and your message. If they open the capture itself, its custody chain records that and you are told.',
  },
  given: { zh: '已反馈给运营者', en: 'Reported to the operator' },
  waiting: { zh: '运营者尚未答复。', en: 'The operator has not answered yet.' },
  answered: { zh: '运营者答复：{answer}', en: 'The operator answered: {answer}' },
  withdraw: { zh: '撤回反馈', en: 'Withdraw the report' },
  list: { zh: '取证反馈', en: 'Capture reports' },
  listAbout: { zh: '用户反馈的取证问题。', en: 'Captures that their owners found poor.' },
  answer: { zh: '答复', en: 'Answer' },
  open: { zh: '调阅证据', en: 'Open the evidence' },
  answerSent: { zh: '已答复', en: 'Answered' },
} satisfies Record<string, Text>;
