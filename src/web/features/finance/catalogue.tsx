import { EditOutlined, GiftOutlined, TagsOutlined } from '@ant-design/icons';
import { enums } from '#generated/enums';
import type { Price, Service } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { useLoad } from '../../api/use-load';
import { dialog, formPage, listPage, Notice, type Resource } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { MENU_GROUPS } from '../../locales/menu';
import { FINANCE_TEXTS as TEXTS } from './texts';

/** Each of these services can preserve any page, so if one is free, users need not pay for the others. */
const CAPTURES: Service[] = enums.CaptureType.map((type) => KINDS[type].priceItem);

function PriceWarnings() {
  const paid = useLoad('getPriceRules', {}).data?.prices.filter(({ price }) => price > 0) ?? [];
  const ways = useLoad('getRechargeWays', {}).data?.methods;
  const paidCaptures = paid.filter(({ service }) => CAPTURES.includes(service)).length;
  return [
    paid.length > 0 && ways?.length === 0 && TEXTS.noWayToPay,
    paidCaptures > 0 && paidCaptures < CAPTURES.length && TEXTS.freeCapture,
  ].map((text) => text && <Notice key={text.en} type="warning" text={text} />);
}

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
        }),
      },
    ],
  }),
};

export const plans: Resource = {
  name: 'plans',
  title: TEXTS.plans,
  icon: <GiftOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listOffers', {
    route: '/admin/packages',
    description: TEXTS.plansAbout,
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
        label: TEXTS.editPlan,
        icon: <EditOutlined />,
        dialog: dialog('updateOffer', {
          description: TEXTS.editOfferAbout,
          fields: ['name', 'price', 'isOnSale'],
          isEdit: true,
        }),
      },
    ],
  }),
  create: [
    formPage('createOffer', {
      route: '/admin/packages/add',
      title: TEXTS.addPlan,
      fields: ['name', 'service', 'quantity', 'price', 'validDays', { name: 'isOnSale', initial: true }],
    }),
  ],
};
