import { EnvironmentOutlined } from '@ant-design/icons';
import { Select, Tag } from 'antd';
import { Link } from 'react-router';
import type { Address } from '#generated/types';
import { linkTo, pagesUnder } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import {
  Actions,
  deleteAction,
  dialog,
  editAction,
  formPage,
  listPage,
  Loaded,
  showPage,
  type Action,
  type Control,
  type Resource,
} from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { RegionInput } from './RegionInput';

const TEXTS = {
  title: { zh: '地址簿', en: 'Addresses' },
  about: { zh: '用于寄送纸质文件。', en: 'Where documents on paper are sent.' },
  add: { zh: '添加地址', en: 'Add an address' },
  edit: { zh: '修改地址', en: 'Edit the address' },
  phone: { zh: '联系电话', en: 'Phone' },
  isDefault: { zh: '默认', en: 'Default' },
} satisfies Record<string, Text>;

const ROUTES = pagesUnder('/accountSetting/addressAdmin');
const PHONE = { name: 'phone', label: TEXTS.phone } as const;
const FIELDS = [
  'recipient',
  PHONE,
  { name: 'regionId', input: <RegionInput /> },
  'street',
  'isDefault',
] as const;

export function AddressInput({ id, value, onChange }: Control<string>) {
  const add = {
    label: TEXTS.add,
    prominent: true,
    dialog: dialog('createAddress', {
      fields: FIELDS,
      done: false,
      onDone: (address) => onChange?.(address.id),
    }),
  };
  return (
    <Loaded query={useLoad('listAddresses', { pageSize: 100 })}>
      {({ list }) => (
        <div className="row">
          <Select
            {...{ id, value, onChange }}
            style={{ flex: '1 1 200px', minWidth: 0 }}
            options={list.map((address) => ({
              value: address.id,
              label: `${address.recipient} · ${address.region} ${address.street}`,
            }))}
          />
          <Actions quiet actions={[add]} row={{}} />
        </div>
      )}
    </Loaded>
  );
}

const actions: Action<Address>[] = [editAction(ROUTES), deleteAction(ROUTES, 'deleteAddress')];

const addresses: Resource = {
  name: 'addresses',
  title: TEXTS.title,
  icon: <EnvironmentOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listAddresses', {
    route: ROUTES.list,
    description: TEXTS.about,
    columns: [
      {
        name: 'recipient',
        render: ({ id, recipient, isDefault }, t) => (
          <div className="row">
            <Link to={linkTo(ROUTES.show, { id })}>{recipient}</Link>
            {isDefault && <Tag color="blue">{t(TEXTS.isDefault)}</Tag>}
          </div>
        ),
      },
      { ...PHONE, from: 'md' },
      'region',
      { name: 'street', from: 'sm' },
    ],
    filters: ['q'],
    actions,
  }),
  show: showPage('getAddress', {
    route: ROUTES.show,
    title: ({ recipient }) => recipient,
    fields: [PHONE, 'region', 'street', { name: 'isDefault', label: TEXTS.isDefault }, 'createdAt'],
    actions,
  }),
  create: [formPage('createAddress', { route: ROUTES.create, title: TEXTS.add, fields: FIELDS })],
  edit: formPage('updateAddress', { route: ROUTES.edit, title: TEXTS.edit, fields: FIELDS }),
};

export const resources = [addresses];
