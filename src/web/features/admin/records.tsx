import { AuditOutlined, DeleteOutlined, ReloadOutlined, WarningOutlined } from '@ant-design/icons';
import { DASH } from '#rules/format';
import { PAGES } from '#rules/pages';
import type { Text } from '#rules/text';
import { listPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';

const TEXTS = {
  jobs: { zh: '失败的任务', en: 'Failed jobs' },
  jobsAbout: {
    zh: '所有平台的后台任务。失败后会自动重试，间隔逐次加长。',
    en: 'Background jobs of every platform. One that fails is retried by itself, at growing intervals.',
  },
  noJobs: { zh: '没有失败的任务', en: 'No job has failed' },
  retry: { zh: '立即重试', en: 'Retry now' },
  retried: { zh: '已重新排队', en: 'Queued again' },
  discard: { zh: '放弃', en: 'Give it up' },
  discardQuestion: {
    zh: '此任务将不再重试。未封存的证据不会因此丢失，巡检会再次封存它。',
    en: 'It will not be tried again. Evidence that waits to be sealed is not lost: the sweep seals it.',
  },
  discarded: { zh: '已放弃', en: 'Given up' },
  audit: { zh: '审计记录', en: 'Audit trail' },
  auditAbout: {
    zh: '每一次更改和登录。可按操作、账户、网络地址或保全编号搜索。',
    en: 'Every change and sign-in. Search by action, account, network address or preservation number.',
  },
  actingAs: { zh: '以 {name} 的身份', en: 'as {name}' },
  time: { zh: '时间', en: 'Time' },
} satisfies Record<string, Text>;

export const failedJobs: Resource = {
  name: 'failedJobs',
  title: TEXTS.jobs,
  icon: <WarningOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listFailedJobs', {
    route: PAGES.adminJobs,
    description: TEXTS.jobsAbout,
    empty: TEXTS.noJobs,
    columns: [
      'job',
      'problem',
      { name: 'attempts', width: 90, from: 'md' },
      { name: 'nextAttemptAt', width: 128, from: 'lg' },
      { name: 'createdAt', width: 128, from: 'lg' },
    ],
    actions: [
      { label: TEXTS.retry, icon: <ReloadOutlined />, operation: 'retryJob', done: TEXTS.retried },
      {
        label: TEXTS.discard,
        icon: <DeleteOutlined />,
        operation: 'discardJob',
        question: TEXTS.discardQuestion,
        done: TEXTS.discarded,
      },
    ],
  }),
};

export const auditTrail: Resource = {
  name: 'auditTrail',
  title: TEXTS.audit,
  icon: <AuditOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listAuditEvents', {
    route: PAGES.adminAudit,
    description: TEXTS.auditAbout,
    columns: [
      { name: 'createdAt', label: TEXTS.time, width: 112, sortable: true },
      {
        name: 'actorName',
        render: ({ actorName = DASH, actingAs }, t) => (
          <>
            {actorName}
            {actingAs && <p className="muted">{t(TEXTS.actingAs, { name: actingAs })}</p>}
          </>
        ),
      },
      'action',
      { name: 'subjects', from: 'md' },
      { name: 'networkAddress', width: 150, from: 'xl' },
    ],
    filters: ['q', 'createdFrom'],
  }),
};
