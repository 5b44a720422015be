import {
  FieldTimeOutlined,
  LoadingOutlined,
  PlayCircleOutlined,
  RadarChartOutlined,
  StopOutlined,
} from '@ant-design/icons';
import { Tag } from 'antd';
import type { Monitor } from '#generated/types';
import { PAGES, pagesUnder } from '#rules/pages';
import { deleteAction, dialog, editAction, listPage, showPage, type Action, type Resource } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import type { Translate } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE_FILTER, CASE_LINK, CaseGuard } from '../case-choice';
import { NumberCell, TwoLines } from '../evidence';
import { CREATE_PAGES, EDIT_PAGE } from './forms';
import { MonitorLayout } from './MonitorLayout';
import { MONITOR_TEXTS } from './texts';

const isOn = ({ status }: Monitor) => status === 'monitoring';
const isBusy = ({ isRunning }: Monitor) => isRunning;
const isForCopies = ({ type }: Monitor) => type !== 'website';

const STATE = {
  name: 'status',
  width: 130,
  render: ({ status, isRunning, failures }: Monitor, t: Translate) => (
    <span className="tags">
      <Tag
        color={status === 'ended' || failures > 0 ? 'default' : 'green'}
        icon={isRunning ? <LoadingOutlined /> : undefined}
      >
        {t(ENUM_LABELS.MonitorStatus[status])}
      </Tag>
      {status === 'monitoring' && failures > 0 && <Tag color="red">{t(ENUM_LABELS.RunResult.failed)}</Tag>}
    </span>
  ),
} as const;
const linesOf = (name: 'sources' | 'ownSites') => ({
  name,
  render: (row: Monitor) => <span className="multiline">{row[name].join('\n')}</span>,
});

const actions: Action<Monitor>[] = [
  {
    label: MONITOR_TEXTS.run,
    icon: <PlayCircleOutlined />,
    prominent: true,
    when: (row) => isOn(row) && !isBusy(row),
    operation: 'runMonitor',
    done: MONITOR_TEXTS.started,
  },
  {
    label: MONITOR_TEXTS.extend,
    icon: <FieldTimeOutlined />,
    prominent: true,
    dialog: dialog('extendMonitor', {
      fields: [{ name: 'months', label: MONITOR_TEXTS.moreMonths, initial: 3 }],
    }),
  },
  { ...editAction(pagesUnder(PAGES.monitors)), prominent: false },
  {
    label: MONITOR_TEXTS.stop,
    icon: <StopOutlined />,
    when: isOn,
    operation: 'stopMonitor',
    question: MONITOR_TEXTS.stopQuestion,
  },
  deleteAction(pagesUnder(PAGES.monitors), 'deleteMonitor', MONITOR_TEXTS.deleteQuestion),
];

const monitors: Resource = {
  name: 'monitors',
  title: MONITOR_TEXTS.title,
  icon: <RadarChartOutlined />,
  group: MENU_GROUPS.preserve,
  list: listPage('listMonitors', {
    route: PAGES.monitors,
    description: MONITOR_TEXTS.about,
    columns: [
      { name: 'name', linksTo: PAGES.monitor, render: ({ name }) => <TwoLines text={name} /> },
      { name: 'type', width: 100, from: 'sm' },
      STATE,
      { name: 'findingCount', width: 90, from: 'sm' },
      { name: 'months', width: 120, from: 'lg' },
      {
        name: 'attestationNo',
        label: FIELD_LABELS.no,
        width: 136,
        from: 'xxl',
        render: (row) => <NumberCell no={row.attestationNo} />,
      },
      { name: 'actorName', width: 120, from: 'xl' },
      { name: 'createdAt', width: 128, from: 'md', sortable: true },
    ],
    filters: ['q', CASE_FILTER, 'type', 'status'],
    actions,
    guard: CaseGuard,
    isBusy,
  }),
  show: showPage('getMonitor', {
    route: PAGES.monitor,
    title: ({ name }) => name,
    layout: MonitorLayout,
    fields: [
      STATE,
      'type',
      CASE_LINK,
      { name: 'url', label: MONITOR_TEXTS.url },
      'selector',
      'ignoreSelectors',
      'ignoreTexts',
      linesOf('sources'),
      { name: 'usesSearch', when: isForCopies },
      'keywords',
      linesOf('ownSites'),
      { name: 'pageBudget', when: isForCopies },
      'interval',
      'autoPreserve',
      'nextRunAt',
      'endsAt',
    ],
    actions,
    guard: CaseGuard,
    isBusy,
  }),
  create: CREATE_PAGES,
  edit: EDIT_PAGE,
};

export const resources = [monitors];
