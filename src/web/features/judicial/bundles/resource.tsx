import { BookOutlined, DownloadOutlined } from '@ant-design/icons';
import { Card, Collapse } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Bundle } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { useLoad } from '../../../api/use-load';
import {
  deleteAction,
  Details,
  editAction,
  formPage,
  listPage,
  Loaded,
  rowFields,
  showPage,
  type Action,
  type Resource,
} from '../../../kit';
import { useText } from '../../../locales/locale';
import { MENU_GROUPS } from '../../../locales/menu';
import { CASE, CASE_FILTER, CASE_LINK, CaseGuard } from '../../case-choice';
import { FileList } from '../../evidence-view';
import { ProofDetails } from '../../verification';
import { TEXTS } from '../texts';
import { CaseItem } from './CaseItem';
import { EXHIBITS } from './ExhibitsInput';
import { BUNDLE_TEXTS } from './texts';

const NAME = { name: 'name', label: BUNDLE_TEXTS.name } as const;
const FILED = { ...CASE, label: BUNDLE_TEXTS.filedUnder, help: BUNDLE_TEXTS.caseHelp } as const;
const HEAD = [NAME, 'party', 'court', 'caseNo', { name: 'exhibits', ...EXHIBITS }] as const;
const SIZE = { name: 'partMegabytes', help: BUNDLE_TEXTS.sizeHelp } as const;
const COURT_FACTS = rowFields('getCourtFacts', [
  'no',
  'platform',
  'holderName',
  'sealedAt',
  'queryUrl',
  'trustFingerprint',
]);

const ROUTES = pagesUnder(PAGES.bundles);
const pathOf = ({ id }: { id: string }) => linkTo(ROUTES.show, { id });

function ForCourt({ id }: { id: string }) {
  return (
    <Loaded query={useLoad('getCourtFacts', { id })}>
      {(facts) => (
        <>
          <Details fields={COURT_FACTS} row={facts} />
          <ProofDetails proof={facts.proof} />
          <FileList files={facts.files} />
        </>
      )}
    </Loaded>
  );
}

function BundleLayout({ row, details }: { row: Bundle; details: ReactNode }) {
  const t = useText();
  return (
    <Card classNames={{ body: 'stack' }}>
      {details}
      <div>
        {row.exhibits.map(({ attestationId: id, name, proves }, position) => (
          <div key={id} className="exhibit">
            <b>{position + 1}</b>
            <div>
              <Link to={linkTo(PAGES.evidence, { id })}>{name}</Link>
              <p className="multiline">{proves}</p>
              <Collapse
                ghost
                size="small"
                items={[{ key: id, label: t(BUNDLE_TEXTS.forCourt), children: <ForCourt id={id} /> }]}
              />
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}

const actions: Action<Bundle>[] = [
  {
    label: BUNDLE_TEXTS.download,
    icon: <DownloadOutlined />,
    onlyReads: true,
    prominent: true,
    run: ({ id, name, bytes }) => download(urlOf('downloadBundle', { id }), `${name}.zip`, bytes),
  },
  editAction(ROUTES),
  deleteAction(ROUTES, 'deleteBundle', BUNDLE_TEXTS.deleteQuestion),
];

export const bundles: Resource = {
  name: 'bundles',
  title: BUNDLE_TEXTS.title,
  icon: <BookOutlined />,
  group: MENU_GROUPS.judicial,
  list: listPage('listBundles', {
    route: ROUTES.list,
    description: BUNDLE_TEXTS.about,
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
    fields: [CASE_LINK, 'party', 'court', 'caseNo', 'partMegabytes', 'createdAt'],
    actions,
    guard: CaseGuard,
  }),
  create: [
    formPage('createBundle', {
      route: PAGES.newBundle,
      title: TEXTS.makeBundle,
      description: BUNDLE_TEXTS.about,
      fields: [{ ...FILED, item: CaseItem }, ...HEAD, { ...SIZE, initial: 20 }],
      next: pathOf,
    }),
  ],
  edit: formPage('updateBundle', {
    route: ROUTES.edit,
    title: BUNDLE_TEXTS.edit,
    fields: [{ ...FILED, fromAddress: false }, ...HEAD, SIZE],
  }),
};
