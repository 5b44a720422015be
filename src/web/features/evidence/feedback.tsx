import { CommentOutlined, EyeOutlined, FlagOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import type { Feedback } from '#generated/types';
import { PAGES, withQuery } from '#rules/pages';
import type { Text } from '#rules/text';
import { call } from '../../api/client';
import { showError } from '../../api/show-error';
import { dialog, listPage, refreshData, type Resource } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { showWarnings } from './cells';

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

export function FeedbackNotice({ feedback: { id, reason, message, answer } }: { feedback: Feedback }) {
  const t = useText();
  const withdraw = () => void call('withdrawFeedback', { id }).then(refreshData, showError);
  const description = (
    <div className="stack tight">
      {message && <p className="multiline">{message}</p>}
      <p className="multiline">
        {answer ? t(FEEDBACK_TEXTS.answered, { answer }) : t(FEEDBACK_TEXTS.waiting)}
      </p>
      <div>
        <Button size="small" onClick={withdraw}>
          {t(FEEDBACK_TEXTS.withdraw)}
        </Button>
      </div>
    </div>
  );
  return (
    <Alert
      type="info"
      message={`${t(FEEDBACK_TEXTS.given)} · ${t(ENUM_LABELS.FeedbackReason[reason])}`}
      description={description}
    />
  );
}

export const feedback: Resource = {
  name: 'feedback',
  title: FEEDBACK_TEXTS.list,
  icon: <FlagOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listFeedback', {
    route: PAGES.adminFeedback,
    description: FEEDBACK_TEXTS.listAbout,
    columns: [
      'source',
      { name: 'reason', width: 130, from: 'md' },
      'message',
      { name: 'warnings', from: 'xl', render: showWarnings },
      { name: 'answer', from: 'lg' },
      { name: 'actorName', width: 120, from: 'lg' },
      { name: 'createdAt', width: 128, from: 'sm', sortable: true },
    ],
    filters: ['unanswered'],
    actions: [
      {
        label: FEEDBACK_TEXTS.answer,
        icon: <CommentOutlined />,
        dialog: dialog('answerFeedback', { fields: ['answer'], done: FEEDBACK_TEXTS.answerSent }),
      },
      {
        label: FEEDBACK_TEXTS.open,
        icon: <EyeOutlined />,
        to: ({ no }) => withQuery(PAGES.adminEvidence, { no }),
      },
    ],
  }),
};
