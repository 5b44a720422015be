import { BellOutlined, CheckOutlined, DeleteOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { dialog, listPage, Loaded, type Action, type AnyRow, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import { Setting } from '../accounts';
import { CodeItem } from '../sign-in';
import { MessageText } from './Bell';
import { MESSAGE_TEXTS as TEXTS } from './texts';

const BIND = dialog('bindEmail', {
  fields: [
    'email',
    {
      name: 'emailCode',
      item: ({ field }) => (
        <CodeItem
          field={field}
          ticket="codeTicket"
          to="email"
          send={(email) => call('sendEmailCode', { email })}
        />
      ),
    },
    { name: 'codeTicket', hidden: true },
  ],
  done: COMMON.saved,
});

/** For an operation on every message. */
const input = () => ({});

function EmailSetting() {
  const t = useText();
  const [account, { service }] = [useAccount(), usePlatform()];
  const isOffered = service.email && mayCall(account, 'getMailbox');
  const query = useLoad('getMailbox', isOffered ? {} : undefined);
  if (!isOffered) return null;
  const unbind: Action<AnyRow> = {
    label: TEXTS.unbind,
    operation: 'unbindEmail',
    input,
    question: TEXTS.unbindQuestion,
    done: COMMON.saved,
  };
  return (
    <Card>
      <Loaded query={query}>
        {({ email }) => (
          <Setting title={t(TEXTS.email)} actions={[email ? unbind : { label: TEXTS.bind, dialog: BIND }]}>
            {email ? t(TEXTS.emailOn, { email }) : t(TEXTS.emailOff)}
          </Setting>
        )}
      </Loaded>
    </Card>
  );
}

const DELETION = {
  operation: 'deleteMessages',
  question: TEXTS.deleteQuestion,
  done: COMMON.deleted,
} as const;

const messages: Resource = {
  name: 'messages',
  title: TEXTS.title,
  icon: <BellOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listMessages', {
    route: PAGES.messages,
    footer: EmailSetting,
    columns: [
      { name: 'text', label: TEXTS.title, render: (message) => <MessageText message={message} /> },
      { name: 'kind', width: 170, from: 'lg' },
      { name: 'createdAt', width: 128, from: 'sm', sortable: true },
    ],
    filters: ['q', 'kind', 'unread'],
    actions: [
      {
        label: TEXTS.markRead,
        icon: <CheckOutlined />,
        when: ({ isRead }) => !isRead,
        operation: 'markMessagesRead',
        done: TEXTS.marked,
      },
      { label: COMMON.delete, icon: <DeleteOutlined />, ...DELETION },
    ],
    pageActions: [
      { label: TEXTS.markAll, prominent: true, operation: 'markMessagesRead', input, done: TEXTS.marked },
      { label: TEXTS.deleteRead, input, ...DELETION },
    ],
  }),
};

export const resources = [messages];
