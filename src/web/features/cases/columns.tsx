import { Link } from 'react-router';
import type { CaseFile } from '#generated/types';
import { DASH } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { CLIENT_ROUTES } from './routes';
import { TEXTS } from './texts';

export const CASE_NAME = {
  name: 'name',
  label: TEXTS.name,
  render: (row: CaseFile) => (
    <>
      <Link to={linkTo(PAGES.case, row)}>{row.name}</Link>
      <p className="muted">{row.caseNo}</p>
    </>
  ),
} as const;

export const CLIENT = {
  name: 'clientName',
  render: ({ clientId: id, clientName }: CaseFile) =>
    id ? <Link to={linkTo(CLIENT_ROUTES.show, { id })}>{clientName}</Link> : DASH,
} as const;

export const CASE_STATUS = {
  name: 'status',
  width: 96,
  colors: { open: 'blue', closed: 'default', archived: 'default' },
} as const;

export const ACTIVE_AT = { name: 'activeAt', width: 128, from: 'md', sortable: true } as const;
