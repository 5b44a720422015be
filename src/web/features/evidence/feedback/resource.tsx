import { CommentOutlined, EyeOutlined, FlagOutlined } from '@ant-design/icons';
import { PAGES, withQuery } from '#rules/pages';
import { dialog, listPage, type Resource } from '../../../kit';
import { MENU_GROUPS } from '../../../locales/menu';
import { showWarnings } from '../cells';
import { FEEDBACK_TEXTS as TEXTS } from './texts';

export const feedback: Resource = {
  name: 'feedback',
  title: TEXTS.list,
  icon: <FlagOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listFeedback', {
    route: PAGES.adminFeedback,
    description: TEXTS.listAbout,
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
        label: TEXTS.answer,
        icon: <CommentOutlined />,
        dialog: dialog('answerFeedback', { fields: ['answer'], done: TEXTS.answerSent }),
      },
      { label: TEXTS.open, icon: <EyeOutlined />, to: ({ no }) => withQuery(PAGES.adminEvidence, { no }) },
    ],
  }),
};
