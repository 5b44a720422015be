import { ContactsOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import type { LawyerEntry, LawyerInput } from '#generated/types';
import { pagesUnder } from '#rules/pages';
import { useLoad } from '../../../api/use-load';
import { formPage, listPage, showPage, type Resource } from '../../../kit';
import { MENU_GROUPS } from '../../../locales/menu';
import { CityInput, FieldSelect } from '../lawyers/inputs';
import { LawyerCard } from '../lawyers/LawyerCard';
import { RichText } from '../parts';
import { BODIES, PICTURE, Preview, PUBLISHING, publishingActions, STATE, useDraft } from './publishing';
import { ADMIN_TEXTS } from './texts';

const ROUTES = pagesUnder('/admin/website/lawyers');

const NAME = { name: 'name', label: { zh: '姓名', en: 'Name' } } as const;

function LawyerPreview({ draft }: { draft: Partial<LawyerInput> }) {
  const { name = '', firm = '', city = '', fids = [], practiceNo } = draft;
  const fields = useLoad('listPracticeFields', {}).data?.list.filter(({ fid }) => fids.includes(fid)) ?? [];
  return (
    <Preview draft={draft}>
      {({ picture, html }) => (
        <div className="stack">
          <LawyerCard lawyer={{ name, firm, city, practiceNo, picture, fields }} />
          {html && <RichText html={html} />}
        </div>
      )}
    </Preview>
  );
}

const DraftPreview = () => <LawyerPreview draft={useDraft<LawyerInput>()} />;

const FORM = {
  fields: [
    NAME,
    'firm',
    { name: 'city', input: <CityInput /> },
    'practiceNo',
    { name: 'fids', input: <FieldSelect mode="multiple" /> },
    PICTURE,
    ...BODIES,
    ...PUBLISHING,
  ],
  isLong: true,
  after: DraftPreview,
} as const;

const actions = publishingActions<LawyerEntry>(ROUTES, 'moveLawyerEntry', 'deleteLawyerEntry');

export const lawyerEntries: Resource = {
  name: 'lawyers',
  title: ADMIN_TEXTS.lawyers,
  icon: <ContactsOutlined />,
  group: MENU_GROUPS.website,
  list: listPage('listLawyerEntries', {
    route: ROUTES.list,
    description: ADMIN_TEXTS.lawyersAbout,
    columns: [
      { ...NAME, linksTo: ROUTES.show },
      { name: 'firm', from: 'sm' },
      { name: 'city', width: 120, from: 'md' },
      STATE,
    ],
    filters: ['q', STATE],
    actions,
  }),
  show: showPage('getLawyerEntry', {
    route: ROUTES.show,
    title: ({ name }) => name,
    fields: [STATE, 'publishFrom', 'publishUntil', 'updatedAt'],
    actions,
    layout: ({ row, details }) => (
      <>
        <Card>{details}</Card>
        <LawyerPreview draft={row} />
      </>
    ),
  }),
  create: [formPage('createLawyerEntry', { ...FORM, route: ROUTES.create, title: ADMIN_TEXTS.addLawyer })],
  edit: formPage('updateLawyerEntry', { ...FORM, route: ROUTES.edit, title: ADMIN_TEXTS.editLawyer }),
};
