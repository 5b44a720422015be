import type { Text } from '#rules/text';

export const MESSAGE_TEXTS = {
  title: { zh: '消息', en: 'Messages' },
  bell: { zh: '消息，{count} 条未读', en: 'Messages, {count} unread' },
  all: { zh: '查看全部', en: 'See all' },
  none: { zh: '没有消息', en: 'No messages' },
  markRead: { zh: '标为已读', en: 'Mark read' },
  markAll: { zh: '全部标为已读', en: 'Mark all read' },
  marked: { zh: '已标为已读', en: 'Marked read' },
  deleteRead: { zh: '删除已读消息', en: 'Delete those read' },
  deleteQuestion: {
    zh: '删除后不能恢复，证据不受影响。',
    en: 'This cannot be undone. Evidence is not affected.',
  },
  email: { zh: '邮件通知', en: 'By e-mail' },
  emailOn: { zh: '消息同时发送到 {email}。', en: 'Messages also go to {email}.' },
  emailOff: {
    zh: '绑定邮箱后，消息也会通过邮件发送。',
    en: 'With an address, messages also reach you by e-mail.',
  },
  bind: { zh: '绑定邮箱', en: 'Add an address' },
  unbind: { zh: '解绑邮箱', en: 'Remove the address' },
  unbindQuestion: { zh: '此后消息只显示在站内。', en: 'Messages will then show only here.' },
} satisfies Record<string, Text>;
