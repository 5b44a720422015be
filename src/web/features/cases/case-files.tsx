import {
  BookOutlined,
  CheckCircleOutlined,
  FolderOutlined,
  InboxOutlined,
  TagOutlined,
  UndoOutlined,
} from '@ant-design/icons';
import type { CaseFile } from '#generated/types';
import { linkTo, PAGES, withQuery } from '#rules/pages';
import {
  deleteAction,
  dialog,
  editAction,
  formPage,
  LINES,
  listPage,
  showPage,
  type Action,
  type Resource,
} from '../../kit';
import { LabelInput } from '../evidence';
import { CaseLayout } from './CaseLayout';
import { ClientInput } from './ClientInput';
import { ACTIVE_AT, CASE_NAME, CASE_STATUS, CLIENT } from './columns';
import { MEMBERS } from './MembersInput';
import { CASE_ROUTES as ROUTES } from './routes';
import { TAB_TEXTS, TEXTS } from './texts';

const CHANGES: Action<CaseFile>[] = [
  {
    label: TAB_TEXTS.makeBundle,
    icon: <BookOutlined />,
    prominent: true,
    to: ({ id }) => withQuery(PAGES.newBundle, { caseId: id }),
  },
  editAction(ROUTES),
  {
    label: TEXTS.close,
    icon: <CheckCircleOutlined />,
    prominent: true,
    when: ({ status }) => status === 'open',
    operation: 'closeCaseFile',
    done: TEXTS.closed,
    undo: 'reopenCaseFile',
  },
  {
    label: TEXTS.reopen,
    icon: <UndoOutlined />,
    prominent: true,
    when: ({ status }) => status !== 'open',
    operation: 'reopenCaseFile',
    done: TEXTS.reopened,
  },
  {
    label: TEXTS.archive,
    icon: <InboxOutlined />,
    when: ({ status }) => status !== 'archived',
    operation: 'archiveCaseFile',
    done: TEXTS.archived,
  },
  { ...deleteAction(ROUTES, 'deleteCaseFile', TEXTS.deleteQuestion), when: (row) => row.managesMembers },
];

const actions = CHANGES.map((action) => ({
  ...action,
  when: (row: CaseFile) => row.access === 'write' && (action.when?.(row) ?? true),
}));

const CLIENT_FIELD = { name: 'clientId', input: <ClientInput />, help: TEXTS.clientHelp } as const;
const NAME = { name: 'name', label: TEXTS.name } as const;
const REST = [
  { name: 'opponents', ...LINES, help: TEXTS.opponentsHelp },
  'cause',
  'court',
  'caseNo',
  MEMBERS,
  { name: 'notes', label: TEXTS.notes },
] as const;

const FROM_LABEL = {
  label: TEXTS.fromLabel,
  icon: <TagOutlined />,
  prominent: true,
  dialog: dialog('createCaseFromLabel', {
    description: TEXTS.fromLabelAbout,
    fields: [{ name: 'label', input: <LabelInput /> }, CLIENT_FIELD],
    done: TEXTS.madeFromLabel,
  }),
};

export const caseFiles: Resource = {
  name: 'caseFiles',
  title: TEXTS.cases,
  icon: <FolderOutlined />,
  list: listPage('listCaseFiles', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [CASE_NAME, { ...CLIENT, from: 'sm' }, { name: 'cause', from: 'xl' }, CASE_STATUS, ACTIVE_AT],
    filters: ['q', 'status'],
    actions,
    pageActions: [FROM_LABEL],
  }),
  show: showPage('getCaseFile', {
    route: ROUTES.show,
    title: ({ name }) => name,
    layout: CaseLayout,
    fields: [CASE_STATUS, CLIENT, 'opponents', 'cause', 'court', 'caseNo', 'createdAt'],
    actions,
  }),
  create: [
    formPage('createCaseFile', {
      route: ROUTES.create,
      title: TEXTS.add,
      fields: [NAME, { ...CLIENT_FIELD, fromAddress: true }, ...REST],
      next: (made) => linkTo(ROUTES.show, made),
    }),
  ],
  edit: formPage('updateCaseFile', {
    route: ROUTES.edit,
    title: TEXTS.edit,
    isLong: true,
    fields: [NAME, CLIENT_FIELD, ...REST],
  }),
};
