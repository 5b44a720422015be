import { ContactsOutlined } from '@ant-design/icons';
import { Form, Radio, type RadioGroupProps } from 'antd';
import { enums } from '#generated/enums';
import type { ClientKind } from '#generated/types';
import { linkTo } from '#rules/pages';
import {
  deleteAction,
  DocumentsInput,
  editAction,
  FormField,
  formPage,
  listPage,
  showPage,
  type Field,
  type Resource,
} from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { mayCall, useAccount } from '../../providers/auth';
import { CREATED } from '../evidence';
import { ClientLayout, Papers } from './ClientLayout';
import { CLIENT_ROUTES as ROUTES } from './routes';
import { CLIENT_TEXTS as TEXTS } from './texts';

function KindInput(props: RadioGroupProps) {
  const t = useText();
  const options = enums.ClientKind.map((value) => ({ value, label: t(ENUM_LABELS.ClientKind[value]) }));
  return <Radio.Group {...props} options={options} />;
}

const onlyFor = (kind: ClientKind) =>
  function OnlyFor({ field }: { field: Field }) {
    return Form.useWatch<ClientKind | undefined>('kind') === kind && <FormField field={field} />;
  };

function IfUploads({ field }: { field: Field }) {
  return mayCall(useAccount(), 'uploadMaterial') && <FormField field={field} />;
}

const NAME = { name: 'name', label: TEXTS.name } as const;
const KIND = { name: 'kind', input: <KindInput /> } as const;
const FIELDS = [
  NAME,
  { name: 'idcard', item: onlyFor('person') },
  { name: 'creditCode', item: onlyFor('organization') },
  { name: 'representative', item: onlyFor('organization') },
  { name: 'papers', item: IfUploads, input: <DocumentsInput />, help: TEXTS.papersHelp },
  'remark',
] as const;

const actions = [editAction(ROUTES), deleteAction(ROUTES, 'deleteCaseClient', TEXTS.deleteQuestion)];

export const caseClients: Resource = {
  name: 'caseClients',
  title: TEXTS.clients,
  icon: <ContactsOutlined />,
  list: listPage('listCaseClients', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      { ...NAME, linksTo: ROUTES.show },
      { name: 'kind', width: 130 },
      { name: 'creditCode', width: 210, from: 'lg' },
      { name: 'representative', width: 170, from: 'xl' },
      CREATED,
    ],
    filters: ['q', 'kind'],
    actions,
  }),
  show: showPage('getCaseClient', {
    route: ROUTES.show,
    title: ({ name }) => name,
    layout: ClientLayout,
    fields: [
      'kind',
      'idcard',
      'creditCode',
      'representative',
      { name: 'papers', render: (client) => <Papers client={client} /> },
      'remark',
      'createdAt',
    ],
    actions,
  }),
  create: [
    formPage('createCaseClient', {
      route: ROUTES.create,
      title: TEXTS.add,
      fields: [{ ...KIND, initial: 'organization' }, ...FIELDS],
      next: (made) => linkTo(ROUTES.show, made),
    }),
  ],
  edit: formPage('updateCaseClient', {
    route: ROUTES.edit,
    title: TEXTS.edit,
    description: TEXTS.editAbout,
    fields: [KIND, ...FIELDS],
  }),
};
