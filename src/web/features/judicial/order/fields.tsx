// What the applicant's pages and the desk have in common.
import { DownloadOutlined, FileZipOutlined, MessageOutlined } from '@ant-design/icons';
import { Typography } from 'antd';
import { Link } from 'react-router';
import { enums } from '#generated/enums';
import type { JudicialMove, JudicialOrder, JudicialOrderDetail, OrderDocument } from '#generated/types';
import { DASH } from '#rules/format';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { dialog, type Action } from '../../../kit';
import type { Translate } from '../../../locales/locale';
import { CASE_LINK } from '../../case-choice';
import { DueDate } from '../Terms';
import { AGENT_TEXTS, TEXTS } from '../texts';

const WAITING = 'gold';

export const JUDICIAL_STATUS = {
  name: 'status',
  width: 124,
  colors: {
    ...Object.fromEntries(enums.JudicialStatus.map((status) => [status, 'blue'])),
    ...{ unsigned: WAITING, unpaid: WAITING, incomplete: WAITING, supplementing: WAITING },
    ...{ issued: 'green', abandoned: 'default', refused: 'red', failedCheck: 'red' },
  },
} as const;

export const DEADLINE = {
  name: 'deadline',
  width: 116,
  render: ({ deadline, isOverdue }: JudicialOrder, t: Translate) =>
    isOverdue ? (
      <Typography.Text type="danger">
        {deadline} {t(TEXTS.overdue)}
      </Typography.Text>
    ) : (
      (deadline ?? DASH)
    ),
} as const;

export const matterColumn = (pathOf: (row: JudicialOrder) => string) =>
  ({
    name: 'name',
    label: TEXTS.matter,
    render: (row: JudicialOrder) => (
      <>
        <Link to={pathOf(row)}>{row.name}</Link>
        <p className="muted mono">{row.no}</p>
      </>
    ),
  }) as const;

export const ORDER_SHOW = {
  title: ({ name }: JudicialOrderDetail) => name,
  isBusy: ({ isBusy }: JudicialOrderDetail) => isBusy,
  fields: [
    { name: 'no', label: TEXTS.orderNo },
    JUDICIAL_STATUS,
    'service',
    'registerNo',
    CASE_LINK,
    'applicantName',
    'agentName',
    { name: 'firmName', label: AGENT_TEXTS.firm },
    {
      name: 'actorName',
      when: ({ actorName, applicantName, firmName }: JudicialOrderDetail) =>
        actorName !== (firmName ?? applicantName),
    },
    { name: 'phone', label: TEXTS.phone },
    'purpose',
    'goods',
    'shop',
    'handlers',
    {
      ...DEADLINE,
      when: ({ status, isOverdue }: JudicialOrderDetail) => status === 'submitted' || isOverdue,
    },
    {
      name: 'dueOn',
      render: (row: JudicialOrderDetail, t: Translate) =>
        row.handlers.length > 0 ? (
          <>
            {row.dueOn} {!row.isCalendarKnown && t(TEXTS.unknownYear)}
          </>
        ) : (
          <DueDate {...row} />
        ),
      when: ({ registerNo }: JudicialOrderDetail) => !registerNo,
    },
    { name: 'fee', when: ({ isByOperator }: JudicialOrderDetail) => !isByOperator },
    'postage',
    'budget',
    'spent',
    'returned',
    'delivery',
    'address',
    'carrier',
    'trackingNo',
  ],
} as const;

/** Shown only if the server allows this move now. It sends the order's version, so a stale page is refused. */
export const onMove = (move: JudicialMove) => ({
  when: ({ moves }: JudicialOrderDetail) => moves.includes(move),
  input: ({ id, version }: JudicialOrderDetail) => ({ id, version }),
});

export const downloadDocument = ({ id, name }: OrderDocument) =>
  download(urlOf('downloadOrderDocument', { id }), name);

const issuedOf = ({ documents }: JudicialOrderDetail) => documents.find(({ kind }) => kind === 'issued');

export const SHARED_ACTIONS: Action<JudicialOrderDetail>[] = [
  {
    label: TEXTS.downloadIssued,
    icon: <DownloadOutlined />,
    prominent: true,
    onlyReads: true,
    when: (row) => issuedOf(row) !== undefined,
    async run(row) {
      const issued = issuedOf(row);
      if (issued) await downloadDocument(issued);
    },
  },
  {
    label: TEXTS.write,
    icon: <MessageOutlined />,
    prominent: true,
    dialog: dialog('writeOnOrder', { fields: ['note'] }),
  },
  // Its size is not known, and may be large.
  {
    label: TEXTS.downloadAll,
    icon: <FileZipOutlined />,
    onlyReads: true,
    run: ({ id, no }) => download(urlOf('downloadOrderFile', { id }), `${no}.zip`, Infinity),
  },
];
