import { FileTextOutlined, GlobalOutlined, PictureOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { MonitorType } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import { formPage, inputFields, LINES, PictureInput, type Field } from '../../kit';
import { CASE } from '../case-choice';
import { CapturePrices } from '../evidence';
import { EvidenceSelect, oneOf, onlyFor, SELECTORS } from './inputs';
import { MONITOR_TEXTS } from './texts';

const FOR_PAGES = onlyFor(['website']);
const FOR_COPIES = onlyFor(['article', 'picture']);
const FOR_SEARCH = onlyFor(['article', 'picture'], { needsSearch: true });

const PAGE_RULES = [
  { name: 'selector', item: FOR_PAGES, help: MONITOR_TEXTS.selectorHelp, rules: [SELECTORS] },
  {
    name: 'ignoreSelectors',
    item: FOR_PAGES,
    ...LINES,
    help: MONITOR_TEXTS.ignoreSelectorsHelp,
    rules: [SELECTORS],
  },
  { name: 'ignoreTexts', item: FOR_PAGES, ...LINES, help: MONITOR_TEXTS.ignoreTextsHelp },
] satisfies Parameters<typeof inputFields<'updateMonitor'>>[1];

const SOURCE_FIELDS = [
  { name: 'sources', item: FOR_COPIES, ...LINES, help: MONITOR_TEXTS.sourcesHelp },
  { name: 'usesSearch', item: FOR_SEARCH, help: MONITOR_TEXTS.searchHelp },
  { name: 'keywords', item: FOR_SEARCH },
  { name: 'ownSites', item: FOR_COPIES, ...LINES, help: MONITOR_TEXTS.ownHelp },
  { name: 'pageBudget', item: FOR_COPIES, help: MONITOR_TEXTS.budgetHelp },
] as const;

const schedule = (help: Text) =>
  [
    { name: 'months', initial: 3 },
    { name: 'interval', initial: 'daily' },
    { name: 'autoPreserve', initial: true, help },
  ] as const;

const NAME_AND_CASE = ['name', { ...CASE, help: MONITOR_TEXTS.caseHelp }] as const;
const ADDRESS = { name: 'url', label: MONITOR_TEXTS.url } as const;
const evidenceOf = (type: MonitorType) =>
  ({
    name: 'attestationId',
    label: MONITOR_TEXTS.attestationId,
    input: <EvidenceSelect type={type} />,
  }) as const;

/** Puts the choice of subject before a form's other fields. The first of its fields shows them all. */
function withSubject(page: ReturnType<typeof formPage>, icon: ReactNode, choices: Field[]) {
  const item = oneOf(choices);
  return {
    ...page,
    icon,
    fields: [
      ...choices.map((field, position) => ({ ...field, item: position === 0 ? item : () => null })),
      ...page.fields,
    ],
  };
}

const COMMON_OPTIONS = {
  submit: MONITOR_TEXTS.start,
  after: CapturePrices,
  next: (monitor: { id: string }) => linkTo(PAGES.monitor, monitor),
};

export const CREATE_PAGES = [
  withSubject(
    formPage('createWebsiteMonitor', {
      ...COMMON_OPTIONS,
      route: PAGES.newMonitor,
      title: MONITOR_TEXTS.addWebsite,
      description: MONITOR_TEXTS.websiteAbout,
      fields: [...NAME_AND_CASE, ...PAGE_RULES, ...schedule(MONITOR_TEXTS.autoPageHelp)],
    }),
    <GlobalOutlined />,
    inputFields('createWebsiteMonitor', [ADDRESS, evidenceOf('website')]),
  ),
  withSubject(
    formPage('createArticleMonitor', {
      ...COMMON_OPTIONS,
      route: '/siteMonitor/add/article',
      title: MONITOR_TEXTS.addArticle,
      description: MONITOR_TEXTS.articleAbout,
      fields: [...NAME_AND_CASE, ...SOURCE_FIELDS, ...schedule(MONITOR_TEXTS.autoHelp)],
    }),
    <FileTextOutlined />,
    inputFields('createArticleMonitor', [
      { name: 'text', label: MONITOR_TEXTS.text },
      ADDRESS,
      evidenceOf('article'),
    ]),
  ),
  withSubject(
    formPage('createPictureMonitor', {
      ...COMMON_OPTIONS,
      route: '/siteMonitor/add/picture',
      title: MONITOR_TEXTS.addPicture,
      description: MONITOR_TEXTS.pictureAbout,
      fields: [...NAME_AND_CASE, ...SOURCE_FIELDS, ...schedule(MONITOR_TEXTS.autoHelp)],
    }),
    <PictureOutlined />,
    inputFields('createPictureMonitor', [
      { name: 'pictureId', label: MONITOR_TEXTS.pictureId, input: <PictureInput /> },
      evidenceOf('picture'),
    ]),
  ),
];

export const EDIT_PAGE = formPage('updateMonitor', {
  route: pagesUnder(PAGES.monitors).edit,
  title: MONITOR_TEXTS.edit,
  fields: [
    'name',
    ...PAGE_RULES,
    ...SOURCE_FIELDS,
    'interval',
    { name: 'autoPreserve', help: MONITOR_TEXTS.autoHelp },
  ],
  after: CapturePrices,
});
