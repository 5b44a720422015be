import { BankOutlined, KeyOutlined } from '@ant-design/icons';
import { Card, Checkbox, Form, Input } from 'antd';
import { Link, useMatch } from 'react-router';
import type { Office } from '#generated/types';
import { linkTo, PAGES, pagesUnder } from '#rules/pages';
import { fill } from '#rules/text';
import { useLoad } from '../../../api/use-load';
import { dialog, editAction, formPage, listPage, Notice, showPage, type Resource } from '../../../kit';
import { COMMON } from '../../../locales/common';
import { FIELD_LABELS } from '../../../locales/fields';
import { useText } from '../../../locales/locale';
import { MENU_GROUPS } from '../../../locales/menu';
import { TEXTS } from '../texts';
import { DESK_TEXTS } from './texts';

const ROUTES = pagesUnder('/admin/offices');
const PHONE = { name: 'phone', label: TEXTS.phone } as const;
const FIELDS = [
  'officeAddress',
  PHONE,
  'licenceNo',
  { name: 'registerMark', help: DESK_TEXTS.markHelp },
] as const;
const PEM = <Input.TextArea className="mono" rows={4} spellCheck={false} autoComplete="off" />;

/** What the office still lacks before it can take orders. */
function MissingSetUp({ fingerprint, staffCount: count = 0, staffNeeded: needed = 0 }: Office) {
  return (
    <>
      {!fingerprint && <Notice type="warning" text={DESK_TEXTS.noKey} />}
      {count < needed && <Notice type="warning" text={DESK_TEXTS.fewStaff} values={{ count, needed }} />}
    </>
  );
}

/** Renaming an office removes its signing key, so this checkbox asks for consent. */
function RemovesKey() {
  const t = useText();
  const id = useMatch(ROUTES.edit)?.params.id ?? '';
  const office = useLoad('getOffice', { id }).data;
  const name = Form.useWatch<string | undefined>('officeName');
  const isAsked =
    office?.fingerprint !== undefined && name !== undefined && name.trim() !== office.officeName;
  return (
    isAsked && (
      <Form.Item
        name="removesKey"
        valuePropName="checked"
        preserve={false}
        extra={t(DESK_TEXTS.renamingRemovesKey)}
      >
        <Checkbox>{t(FIELD_LABELS.removesKey)}</Checkbox>
      </Form.Item>
    )
  );
}

export const offices: Resource = {
  name: 'offices',
  title: DESK_TEXTS.offices,
  icon: <BankOutlined />,
  group: MENU_GROUPS.operate,
  list: listPage('listOffices', {
    route: ROUTES.list,
    description: DESK_TEXTS.officesAbout,
    columns: [
      {
        name: 'officeName',
        render: (row) => (
          <div className="stack tight">
            <Link to={linkTo(ROUTES.show, row)}>{row.officeName}</Link>
            <MissingSetUp {...row} />
          </div>
        ),
      },
      'kind',
      { name: 'isOpen', from: 'sm' },
      { name: 'expiresAt', from: 'lg' },
    ],
  }),
  show: showPage('getOffice', {
    route: ROUTES.show,
    title: ({ officeName }) => officeName,
    layout: ({ row, details }) => (
      <>
        <MissingSetUp {...row} />
        <Card>{details}</Card>
      </>
    ),
    fields: [
      'kind',
      'officeAddress',
      PHONE,
      'licenceNo',
      'registerMark',
      'keptPercent',
      'isOpen',
      'staffCount',
      { name: 'fingerprint', label: DESK_TEXTS.fingerprint },
      'isSelfIssued',
      'expiresAt',
    ],
    actions: [
      {
        label: DESK_TEXTS.setKey,
        icon: <KeyOutlined />,
        prominent: true,
        dialog: dialog('setOfficeKey', {
          description: ({ fingerprint }: Office) =>
            fingerprint ? fill(DESK_TEXTS.replacesKey, { about: DESK_TEXTS.keyAbout }) : DESK_TEXTS.keyAbout,
          fields: [
            { name: 'certificatePem', input: PEM },
            { name: 'privateKeyPem', input: PEM },
          ],
          done: COMMON.saved,
        }),
      },
      editAction(ROUTES),
    ],
  }),
  create: [
    formPage('createOffice', {
      route: ROUTES.create,
      title: DESK_TEXTS.addOffice,
      fields: [
        { name: 'kind', initial: 'notary' },
        'officeName',
        ...FIELDS,
        { name: 'keptPercent', initial: 50 },
        { name: 'isOpen', initial: true },
      ],
      next: ({ id }) => linkTo(ROUTES.show, { id }),
    }),
  ],
  edit: formPage('updateOffice', {
    route: ROUTES.edit,
    title: DESK_TEXTS.editOffice,
    fields: [
      {
        name: 'kind',
        item: () => (
          <Form.Item name="kind" hidden>
            <Input />
          </Form.Item>
        ),
      },
      'officeName',
      { name: 'removesKey', item: RemovesKey },
      ...FIELDS,
      'keptPercent',
      'isOpen',
    ],
  }),
};

export const holidays: Resource = {
  name: 'holidays',
  title: DESK_TEXTS.calendar,
  tabOf: 'offices',
  list: listPage('listCalendar', {
    route: PAGES.adminHolidays,
    description: DESK_TEXTS.calendarAbout,
    keyOf: ({ day }) => day,
    columns: [
      'day',
      'name',
      { name: 'isWorking', label: DESK_TEXTS.works },
      { name: 'isEdited', from: 'sm' },
    ],
    filters: ['q'],
    pageActions: [
      {
        label: DESK_TEXTS.setDays,
        prominent: true,
        input: () => ({}),
        dialog: dialog('setCalendarDays', {
          fields: ['name', 'firstDay', 'lastDay', 'isWorking'],
          done: COMMON.saved,
        }),
      },
    ],
    actions: [
      {
        label: DESK_TEXTS.resetDay,
        when: ({ isEdited }) => isEdited,
        operation: 'resetCalendarDay',
        input: ({ day }) => ({ day }),
      },
    ],
  }),
};
