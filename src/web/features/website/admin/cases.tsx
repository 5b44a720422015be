import { CommentOutlined, InboxOutlined } from '@ant-design/icons';
import { Tag } from 'antd';
import type { LawCase } from '#generated/types';
import { truncate } from '#rules/format';
import { PAGES } from '#rules/pages';
import { Code, deleteAction, dialog, listPage, showPage, type Action, type Resource } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { MENU_GROUPS } from '../../../locales/menu';
import { LAWYER_TEXTS } from '../lawyers/texts';
import { ADMIN_TEXTS } from './texts';

const ROUTES = { list: PAGES.adminCases, show: '/admin/website/cases/:id' } as const;

const STATUS = { name: 'status', width: 100, colors: { waiting: 'gold', answered: 'green' } } as const;

function Shares({ shares = [] }: LawCase) {
  const t = useText();
  return (
    <div className="stack tight">
      {shares.map(({ id, link, extractionCode, status }) => (
        <span key={id}>
          {link ? (
            <a href={link.url} target="_blank" rel="noreferrer">
              {link.url}
            </a>
          ) : (
            <Tag>{t(ENUM_LABELS.ShareStatus[status])}</Tag>
          )}
          {extractionCode && (
            <>
              {' '}
              {t(FIELD_LABELS.extractionCode)} <Code>{extractionCode}</Code>
            </>
          )}
        </span>
      ))}
    </div>
  );
}

const actions: Action<LawCase>[] = [
  {
    label: ADMIN_TEXTS.answer,
    icon: <CommentOutlined />,
    prominent: true,
    dialog: dialog('answerCase', {
      description: ADMIN_TEXTS.answerAbout,
      fields: ['answer'],
      isEdit: true,
      done: ADMIN_TEXTS.answered,
    }),
  },
  deleteAction(ROUTES, 'deleteCase', ADMIN_TEXTS.deleteCase),
];

export const caseQueue: Resource = {
  name: 'cases',
  title: ADMIN_TEXTS.cases,
  icon: <InboxOutlined />,
  group: MENU_GROUPS.website,
  list: listPage('listCases', {
    route: ROUTES.list,
    description: ADMIN_TEXTS.casesAbout,
    columns: [
      { name: 'name', label: ADMIN_TEXTS.sender, linksTo: ROUTES.show },
      { name: 'description', from: 'md', render: ({ description }) => truncate(description, 60) },
      { name: 'field', width: 140, from: 'lg' },
      { name: 'lawyerName', width: 140, from: 'xl' },
      STATUS,
      { name: 'createdAt', width: 128, from: 'sm', sortable: true },
    ],
    filters: ['q', 'status'],
    actions,
  }),
  show: showPage('getCase', {
    route: ROUTES.show,
    title: ({ name }) => name,
    actions,
    fields: [
      STATUS,
      'phone',
      'email',
      'field',
      'city',
      'lawyerName',
      'description',
      { name: 'shares', label: LAWYER_TEXTS.attached, render: (row) => <Shares {...row} /> },
      'createdAt',
      'answer',
      'answeredAt',
      { name: 'eraseAt', label: LAWYER_TEXTS.eraseAt },
    ],
  }),
};
