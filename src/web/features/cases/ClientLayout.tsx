import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card } from 'antd';
import type { ReactNode } from 'react';
import type { CaseClient } from '#generated/types';
import { withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { Rows, rowsTable } from '../../kit';
import { useText } from '../../locales/locale';
import { ACTIVE_AT, CASE_NAME, CASE_STATUS } from './columns';
import { NewLink } from './NewLink';
import { CASE_ROUTES } from './routes';
import { CLIENT_TEXTS, TEXTS } from './texts';

const CASES = rowsTable('listCaseFiles', {
  columns: [CASE_NAME, { name: 'cause', from: 'lg' }, CASE_STATUS, ACTIVE_AT],
  filters: ['q', 'status'],
  empty: CLIENT_TEXTS.noCases,
});

export function Papers({ client: { id, papers } }: { client: CaseClient }) {
  return (
    <div className="row client-papers">
      {papers.map(({ fileId, name }) => (
        <Button
          key={fileId}
          size="small"
          icon={<DownloadOutlined />}
          onClick={() => void download(urlOf('downloadClientPaper', { id, fileId }), name)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

export function ClientLayout({ row: { id: clientId }, details }: { row: CaseClient; details: ReactNode }) {
  const t = useText();
  return (
    <>
      <Card>{details}</Card>
      <Card
        title={t(TEXTS.cases)}
        extra={<NewLink text={TEXTS.add} to={withQuery(CASE_ROUTES.create, { clientId })} />}
      >
        <Rows list={CASES} input={{ clientId }} />
      </Card>
    </>
  );
}
