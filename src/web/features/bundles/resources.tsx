import { BookOutlined } from '@ant-design/icons';
import { Radio } from 'antd';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { deleteAction, editAction, formPage, listPage, showPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE, CASE_FILTER, CASE_LINK, CaseGuard } from '../case-choice';
import { BundleLayout } from './BundleLayout';
import { CaseItem } from './editor/CaseItem';
import { COMPARISONS } from './editor/ComparisonsInput';
import { EXHIBITS } from './editor/ExhibitsInput';
import { BUNDLE_TEXTS as TEXTS } from './texts';

const ROUTES = pagesUnder(PAGES.bundles);

const NAME = { name: 'name', label: TEXTS.name } as const;
const FILED = { ...CASE, label: TEXTS.filedUnder, help: TEXTS.caseHelp } as const;
const CONTENT = [NAME, 'party', 'court', 'caseNo', EXHIBITS, COMPARISONS] as const;
const SIZE = { name: 'partMegabytes', help: TEXTS.sizeHelp } as const;
const SCREENSHOTS = {
  name: 'screenshotsPerPage',
  label: TEXTS.screenshots,
  input: <Radio.Group optionType="button" options={[2, 3, 4]} />,
} as const;
const DECLARATION = { name: 'withDeclaration', label: TEXTS.declaration } as const;
const LONG = { isLong: true, keepsDraft: true };

const actions = [editAction(ROUTES), deleteAction(ROUTES, 'deleteBundle', TEXTS.deleteQuestion)];

const bundles: Resource = {
  name: 'bundles',
  title: TEXTS.title,
  icon: <BookOutlined />,
  group: MENU_GROUPS.judicial,
  list: listPage('listBundles', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      { ...NAME, linksTo: ROUTES.show },
      { name: 'caseNo', from: 'md' },
      { name: 'itemCount', width: 150 },
      { name: 'createdAt', width: 128, from: 'sm', sortable: true },
    ],
    filters: ['q', CASE_FILTER],
    actions,
    guard: CaseGuard,
  }),
  show: showPage('getBundle', {
    route: ROUTES.show,
    title: ({ name }) => name,
    layout: BundleLayout,
    fields: [CASE_LINK, 'party', 'court', 'caseNo'],
    actions,
    guard: CaseGuard,
  }),
  create: [
    formPage('createBundle', {
      ...LONG,
      route: PAGES.newBundle,
      title: TEXTS.make,
      description: TEXTS.about,
      fields: [
        { ...FILED, item: CaseItem },
        ...CONTENT,
        { ...SIZE, initial: 20 },
        { ...SCREENSHOTS, initial: 2 },
        DECLARATION,
      ],
      next: ({ id }) => linkTo(ROUTES.show, { id }),
    }),
  ],
  edit: formPage('updateBundle', {
    ...LONG,
    route: ROUTES.edit,
    title: TEXTS.edit,
    fields: [{ ...FILED, fromAddress: false }, ...CONTENT, SIZE, SCREENSHOTS, DECLARATION],
  }),
};

export const resources = [bundles];
