import { ReloadOutlined, SendOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import type { ReactNode } from 'react';
import { enums } from '#generated/enums';
import type { Webhook } from '#generated/types';
import { linkTo, pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import {
  deleteAction,
  editAction,
  formPage,
  listPage,
  Rows,
  rowsTable,
  ShownOnce,
  showPage,
  type Action,
  type Resource,
} from '../../kit';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { TO_REFERENCE } from './api-keys';

const TEXTS = {
  title: { zh: 'Webhook', en: 'Webhooks' },
  about: {
    zh: '事件发生时，平台向您的地址发送带签名的 POST 请求；未成功的会在约一天内重试。',
    en: 'When something happens, the platform sends your address a signed POST. One that fails is retried for about a day.',
  },
  add: { zh: '添加 Webhook', en: 'Add a webhook' },
  edit: { zh: '修改 Webhook', en: 'Edit the webhook' },
  secret: { zh: '签名密钥', en: 'Signing secret' },
  urlHelp: {
    zh: '须能从公网访问，并以 2xx 状态码应答。',
    en: 'It must be public, and answer with a 2xx status.',
  },
  ping: { zh: '发送测试事件', en: 'Send a test event' },
  queued: { zh: '已加入发送队列', en: 'Queued' },
  deleteQuestion: {
    zh: '未送达的事件将不再发送。',
    en: 'Events that have not been delivered will not be sent.',
  },
  deliveries: { zh: '投递记录', en: 'Deliveries' },
  again: { zh: '重新发送', en: 'Send again' },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder('/accountSetting/keyManagement/webhooks');
const EVENTS = enums.WebhookEvent.filter((event) => event !== 'ping');
const COLORS = { delivered: 'green', waiting: 'blue', retrying: 'gold', failed: 'red' };
const pathOf = ({ id }: { id: string }) => linkTo(ROUTES.show, { id });

const DELIVERIES = rowsTable('listDeliveries', {
  columns: [
    'event',
    { name: 'status', width: 130, colors: COLORS },
    { name: 'attempts', width: 90, from: 'lg' },
    { name: 'problem', from: 'sm' },
    { name: 'nextAttemptAt', width: 128, from: 'xl' },
    { name: 'createdAt', width: 128, from: 'md', sortable: true },
  ],
  filters: ['status'],
  isBusy: ({ status }) => status === 'waiting',
  actions: [
    {
      label: TEXTS.again,
      icon: <ReloadOutlined />,
      when: ({ status }) => status !== 'waiting',
      operation: 'redeliver',
      done: TEXTS.queued,
    },
  ],
});

function WebhookLayout({ row, details }: { row: Webhook; details: ReactNode }) {
  const t = useText();
  return (
    <>
      <Card>{details}</Card>
      <Card title={t(TEXTS.deliveries)}>
        <Rows list={DELIVERIES} input={{ id: row.id }} />
      </Card>
    </>
  );
}

const actions: Action<Webhook>[] = [
  {
    label: TEXTS.ping,
    icon: <SendOutlined />,
    prominent: true,
    operation: 'pingWebhook',
    done: TEXTS.queued,
  },
  { ...editAction(ROUTES), prominent: false },
  deleteAction(ROUTES, 'deleteWebhook', TEXTS.deleteQuestion),
];

const URL_FIELD = { name: 'url', help: TEXTS.urlHelp } as const;

export const webhooks: Resource = {
  name: 'webhooks',
  title: TEXTS.title,
  tabOf: 'apiKeys',
  list: listPage('listWebhooks', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      { name: 'url', linksTo: ROUTES.show },
      { name: 'events', from: 'md' },
      { name: 'lastDelivery', width: 130, colors: COLORS },
      { name: 'createdAt', width: 128, from: 'lg', sortable: true },
    ],
    filters: ['q'],
    actions,
    pageActions: [TO_REFERENCE],
  }),
  show: showPage('getWebhook', {
    route: ROUTES.show,
    title: ({ url }) => new URL(url).host,
    layout: WebhookLayout,
    fields: ['url', 'events', { name: 'actorName', label: FIELD_LABELS.holderName }, 'createdAt'],
    actions,
  }),
  create: [
    formPage('createWebhook', {
      route: ROUTES.create,
      title: TEXTS.add,
      fields: [URL_FIELD, { name: 'events', only: EVENTS, initial: EVENTS }],
      result: ({ result, onDone }) => <ShownOnce values={[[TEXTS.secret, result.secret]]} onDone={onDone} />,
      next: pathOf,
    }),
  ],
  edit: formPage('updateWebhook', {
    route: ROUTES.edit,
    title: TEXTS.edit,
    fields: [URL_FIELD, { name: 'events', only: EVENTS }],
  }),
};
