import { EditOutlined, GiftOutlined, TagsOutlined } from '@ant-design/icons';
import { dialog, formPage, listPage, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { MENU_GROUPS } from '../../locales/menu';
import { FINANCE_TEXTS as TEXTS } from './texts';

export const prices: Resource = {
  name: 'prices',
  title: TEXTS.prices,
  icon: <TagsOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listPrices', {
    route: '/admin/prices',
    description: TEXTS.pricesAbout,
    keyOf: ({ service }) => service,
    columns: ['service', 'price'],
    filters: [],
    actions: [
      {
        label: TEXTS.setPrice,
        icon: <EditOutlined />,
        input: ({ service }) => ({ service }),
        dialog: dialog('setPrice', { fields: ['price'], isEdit: true, done: COMMON.saved }),
      },
    ],
  }),
};

export const offers: Resource = {
  name: 'offers',
  title: TEXTS.offers,
  icon: <GiftOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listOffers', {
    route: '/admin/packages',
    description: TEXTS.offersAbout,
    columns: [
      'name',
      { name: 'service', from: 'md' },
      { name: 'quantity', from: 'sm' },
      'price',
      { name: 'validDays', from: 'lg' },
      'isOnSale',
    ],
    filters: ['q'],
    actions: [
      {
        label: TEXTS.editOffer,
        icon: <EditOutlined />,
        dialog: dialog('updateOffer', {
          description: TEXTS.editOfferAbout,
          fields: ['name', 'price', 'isOnSale'],
          isEdit: true,
          done: COMMON.saved,
        }),
      },
    ],
  }),
  create: [
    formPage('createOffer', {
      route: '/admin/packages/add',
      title: TEXTS.addOffer,
      fields: ['name', 'service', 'quantity', 'price', 'validDays', { name: 'isOnSale', initial: true }],
    }),
  ],
};
