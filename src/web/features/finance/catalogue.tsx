import { EditOutlined, GiftOutlined, TagsOutlined } from '@ant-design/icons';
import type { Price } from '#generated/types';
import { dialog, formPage, listPage, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { MENU_GROUPS } from '../../locales/menu';
import { PriceWarnings } from './PriceWarnings';
import { FINANCE_TEXTS as TEXTS } from './texts';

export const prices: Resource = {
  name: 'prices',
  title: TEXTS.prices,
  icon: <TagsOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listPrices', {
    route: '/admin/prices',
    description: TEXTS.pricesAbout,
    header: PriceWarnings,
    keyOf: ({ service }) => service,
    columns: ['service', 'price'],
    filters: [],
    actions: [
      {
        label: TEXTS.setPrice,
        icon: <EditOutlined />,
        inRow: true,
        input: ({ service }) => ({ service }),
        dialog: dialog('setPrice', {
          description: ({ service }: Price) => ENUM_LABELS.Service[service],
          fields: ['price'],
          isEdit: true,
          done: COMMON.saved,
        }),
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
