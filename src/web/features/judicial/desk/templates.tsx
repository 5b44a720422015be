import { Input } from 'antd';
import { pagesUnder } from '#rules/pages';
import { formPage, LINES, listPage, type Resource } from '../../../kit';
import { TEXTS } from '../texts';
import { DESK_TEXTS } from './texts';

const ROUTES = pagesUnder('/admin/templates');
const LONG_TEXT = <Input.TextArea autoSize={{ minRows: 5, maxRows: 16 }} />;

const FIELDS = [
  'service',
  { name: 'name', label: TEXTS.matter },
  {
    name: 'questions',
    ...LINES,
    help: DESK_TEXTS.questionsHelp,
  },
  { name: 'notice', input: LONG_TEXT, help: DESK_TEXTS.wordingHelp },
  { name: 'wording', input: LONG_TEXT, help: DESK_TEXTS.wordingHelp },
] as const;

export const matterTemplates: Resource = {
  name: 'templates',
  title: DESK_TEXTS.templates,
  tabOf: 'desk',
  list: listPage('listTemplates', {
    route: ROUTES.list,
    description: DESK_TEXTS.templatesAbout,
    columns: [{ name: 'name', label: TEXTS.matter, linksTo: ROUTES.edit }, 'service', 'isActive'],
    filters: ['q'],
  }),
  create: [
    formPage('createTemplate', {
      route: ROUTES.create,
      title: DESK_TEXTS.addTemplate,
      fields: [...FIELDS, { name: 'isActive', initial: true }],
    }),
  ],
  edit: formPage('updateTemplate', {
    route: ROUTES.edit,
    title: DESK_TEXTS.editTemplate,
    loadWith: 'getTemplate',
    fields: [...FIELDS, 'isActive'],
  }),
};
