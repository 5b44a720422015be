import { ApiOutlined, BookOutlined, StopOutlined } from '@ant-design/icons';
import { Tag } from 'antd';
import { useState } from 'react';
import type { ApiKey } from '#generated/types';
import { formatInstant } from '#rules/format';
import { PAGES, pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import { formPage, listPage, ShownOnce, type Action, type AnyRow, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  title: { zh: 'API 密钥', en: 'API keys' },
  about: {
    zh: '您的系统凭密钥以此账户的名义取证。密钥不能登录，也不能更改账户。',
    en: "With a key, your own systems preserve evidence in this account's name. A key cannot sign in or change the account.",
  },
  add: { zh: '创建密钥', en: 'Make a key' },
  key: { zh: '密钥', en: 'Key' },
  nameHelp: {
    zh: '便于日后辨认，例如使用它的系统名称。',
    en: 'To know it by later, such as the system that uses it.',
  },
  daysHelp: {
    zh: '留空则一直有效，直到吊销。',
    en: 'Leave it empty for a key that lasts until you revoke it.',
  },
  never: { zh: '从未使用', en: 'Never' },
  revoke: { zh: '吊销', en: 'Revoke' },
  revokeQuestion: {
    zh: '使用此密钥的系统将立即无法访问，且不能恢复。',
    en: 'Whatever uses this key loses its access at once. This cannot be undone.',
  },
  revoked: { zh: '已吊销', en: 'Revoked' },
  expired: { zh: '已过期', en: 'Expired' },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder('/accountSetting/keyManagement');

export const TO_REFERENCE: Action<AnyRow> = {
  label: COMMON.reference,
  icon: <BookOutlined />,
  prominent: true,
  to: () => PAGES.apiReference,
};

function KeyName({ apiKey: { name, ending, expiresAt } }: { apiKey: ApiKey }) {
  const t = useText();
  const [now] = useState(Date.now);
  return (
    <>
      {name} {expiresAt && Date.parse(expiresAt) < now && <Tag color="red">{t(TEXTS.expired)}</Tag>}
      <p className="mono muted">yzk_…{ending}</p>
    </>
  );
}

export const apiKeys: Resource = {
  name: 'apiKeys',
  title: TEXTS.title,
  icon: <ApiOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listApiKeys', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      { name: 'name', render: (apiKey) => <KeyName apiKey={apiKey} /> },
      { name: 'scopes', from: 'md' },
      { name: 'actorName', label: FIELD_LABELS.holderName, from: 'xl' },
      {
        name: 'lastUsedAt',
        width: 128,
        render: ({ lastUsedAt }, t) => (lastUsedAt ? formatInstant(lastUsedAt) : t(TEXTS.never)),
      },
      { name: 'expiresAt', width: 128, from: 'lg' },
      { name: 'createdAt', width: 128, from: 'xl', sortable: true },
    ],
    filters: ['q'],
    actions: [
      {
        label: TEXTS.revoke,
        icon: <StopOutlined />,
        operation: 'revokeApiKey',
        question: TEXTS.revokeQuestion,
        done: TEXTS.revoked,
      },
    ],
    pageActions: [TO_REFERENCE],
  }),
  create: [
    formPage('createApiKey', {
      route: ROUTES.create,
      title: TEXTS.add,
      submit: COMMON.send,
      fields: [
        { name: 'name', help: TEXTS.nameHelp },
        { name: 'scopes', initial: ['read', 'preserve'] },
        { name: 'validDays', help: TEXTS.daysHelp },
      ],
      result: ({ result, onDone }) => <ShownOnce values={[[TEXTS.key, result.key]]} onDone={onDone} />,
    }),
  ],
};
