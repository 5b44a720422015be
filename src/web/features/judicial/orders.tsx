import {
  AuditOutlined,
  BankOutlined,
  BookOutlined,
  ExperimentOutlined,
  FileProtectOutlined,
  ShoppingOutlined,
  StopOutlined,
} from '@ant-design/icons';
import { Card } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { enums } from '#generated/enums';
import type { JudicialOrder, JudicialOrderDetail, JudicialService } from '#generated/types';
import { SERVICE_TEXTS } from '#rules/judicial-texts';
import { JUDICIAL_PAGES, judicialOrderLink, linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { dialog, DocumentsInput, listPage, Loaded, showPage, type Action, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { CASE_FILTER, CaseGuard } from '../case-choice';
import { TwoLines } from '../evidence';
import { EvidencePicker, idsOf } from './EvidencePicker';
import { ExaminationPage } from './order/ExaminationPage';
import { DEADLINE, JUDICIAL_STATUS, matterColumn, onMove, ORDER_SHOW, SHARED_ACTIONS } from './order/fields';
import { JudicialLayout } from './order/OrderLayout';
import { Terms } from './Terms';
import { ABOUT_TEXTS, APPLY_TEXTS, TEXTS } from './texts';
import { ApplyPage } from './wizard/ApplyPage';
import { ChoosePage } from './wizard/ChoosePage';
import { SignAndPayPage, SubmittedPage } from './wizard/FinishPages';

const TO_FINISH = {
  label: TEXTS.toFinish,
  prominent: true,
  when: ({ status }: JudicialOrder) => status === 'unsigned' || status === 'unpaid',
  to: ({ service, id }: JudicialOrder) => linkTo(JUDICIAL_PAGES[service].sign, { orderId: id }),
};

const supplementAction = (service: JudicialService): Action<JudicialOrderDetail> => ({
  label: TEXTS.supplement,
  prominent: true,
  when: onMove('supplement').when,
  dialog: dialog('supplementJudicialOrder', {
    isWide: true,
    fields: [
      'note',
      { name: 'materials', input: <DocumentsInput /> },
      { name: 'attestationIds', input: <EvidencePicker />, toWire: idsOf, hidden: service === 'purchase' },
    ],
  }),
});

const ABANDON: Action<JudicialOrderDetail> = {
  label: TEXTS.abandon,
  icon: <StopOutlined />,
  ...onMove('abandon'),
  dialog: dialog('abandonJudicialOrder', {
    description: ({ handlers, keptPercent, isByOperator }: JudicialOrderDetail) =>
      isByOperator
        ? TEXTS.abandonUnpaid
        : handlers.length > 0
          ? fill(TEXTS.abandonCosts, { percent: keptPercent })
          : TEXTS.abandonFree,
    isDangerous: true,
  }),
};

const COLUMNS = [
  matterColumn(judicialOrderLink),
  { name: 'purpose', from: 'lg', render: ({ purpose }: JudicialOrder) => <TwoLines text={purpose} /> },
  JUDICIAL_STATUS,
  { ...DEADLINE, from: 'md' },
  { name: 'cost', width: 110, from: 'md' },
  { name: 'actorName', width: 120, from: 'xl' },
  { name: 'createdAt', width: 128, from: 'sm', sortable: true },
] as const;

function listOf(service: JudicialService) {
  const options = {
    route: JUDICIAL_PAGES[service].list,
    description: ABOUT_TEXTS[service],
    header: () => <Terms service={service} />,
    columns: COLUMNS,
    filters: ['q', 'status', CASE_FILTER],
    actions: [TO_FINISH],
    guard: CaseGuard,
  } as const;
  if (service === 'notarization') return listPage('listNotarizations', options);
  return service === 'purchase'
    ? listPage('listPurchases', options)
    : listPage('listJudicialOrders', { ...options, fixed: { service } });
}

const ICONS = {
  notarization: <AuditOutlined />,
  appraisal: <ExperimentOutlined />,
  seal: <FileProtectOutlined />,
  purchase: <ShoppingOutlined />,
};

function resourceOf(service: JudicialService): Resource {
  const pages = JUDICIAL_PAGES[service];
  const page = (route: string, element: ReactElement) => ({
    route,
    operation: 'createJudicialOrder' as const,
    element,
  });
  const isPurchase = service === 'purchase';
  return {
    name: service,
    title: SERVICE_TEXTS[service],
    icon: ICONS[service],
    group: MENU_GROUPS.judicial,
    needs: isPurchase || service === 'notarization' ? 'NotarizationService' : undefined,
    list: listOf(service),
    show: showPage('getJudicialOrder', {
      ...ORDER_SHOW,
      route: pages.show,
      layout: JudicialLayout,
      guard: CaseGuard,
      actions: [TO_FINISH, supplementAction(service), ...SHARED_ACTIONS, ABANDON],
    }),
    create: [
      {
        title: APPLY_TEXTS[service],
        ...page(pages.start, isPurchase ? <ApplyPage service={service} /> : <ChoosePage service={service} />),
      },
    ],
    more: [
      ...(isPurchase ? [] : [page(pages.form, <ApplyPage service={service} />)]),
      page(pages.sign, <SignAndPayPage service={service} />),
      page(pages.success, <SubmittedPage service={service} />),
    ],
  };
}

export const judicialServices = enums.JudicialService.map(resourceOf);

function Choice({ to, icon, title, about }: { to: string; icon: ReactElement; title: Text; about: Text }) {
  const t = useText();
  const heading = (
    <>
      {icon} {t(title)}
    </>
  );
  return (
    <Link to={to}>
      <Card hoverable size="small" title={heading}>
        <p className="muted">{t(about)}</p>
      </Card>
    </Link>
  );
}

function Choices() {
  return (
    <Loaded query={useLoad('listJudicialServices', {})}>
      {({ list }) => (
        <div className="figures wide">
          {list
            .filter(({ isOffered }) => isOffered)
            .map(({ service, isOpen }) => (
              <Choice
                key={service}
                to={JUDICIAL_PAGES[service].start}
                icon={ICONS[service]}
                title={APPLY_TEXTS[service]}
                about={isOpen ? ABOUT_TEXTS[service] : TEXTS.noOffice}
              />
            ))}
          <Choice
            to={PAGES.newBundle}
            icon={<BookOutlined />}
            title={TEXTS.makeBundle}
            about={TEXTS.bundleInstead}
          />
        </div>
      )}
    </Loaded>
  );
}

export const allOrders: Resource = {
  name: 'judicialOrders',
  title: TEXTS.all,
  icon: <BankOutlined />,
  group: MENU_GROUPS.judicial,
  list: listPage('listJudicialOrders', {
    route: PAGES.judicialOrders,
    description: TEXTS.allAbout,
    header: Choices,
    columns: [COLUMNS[0], { name: 'service', width: 130, from: 'sm' }, ...COLUMNS.slice(2)],
    filters: ['q', 'service', 'status', CASE_FILTER],
    guard: CaseGuard,
    actions: [TO_FINISH],
  }),
  more: [{ route: PAGES.examination, operation: 'examineOrderItem', element: <ExaminationPage /> }],
};
