import { FilePdfOutlined } from '@ant-design/icons';
import { Button, Card } from 'antd';
import { Link } from 'react-router';
import type { AttestationDetail, Proof, StoredFile } from '#generated/types';
import { isObserved, PROCESS_TITLE } from '#rules/evidence-texts';
import { PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { refreshData } from '../../../kit';
import { useText } from '../../../locales/locale';
import { FileList, ProofFolds, ProofSummary } from '../../evidence-view';
import { ProofDetails } from '../../verification';
import { isReleased } from '../states';
import { TEXTS } from './texts';

const downloadFile = ({ id, name, bytes }: StoredFile) =>
  download(urlOf('getFile', { id, download: true }), name, bytes).then(refreshData);

const saveStatement = ({ id, no }: AttestationDetail) =>
  download(urlOf('downloadCleanlinessStatement', { id }), `${no}-${PROCESS_TITLE.zh}.pdf`).then(refreshData);

export function ProofCard({ row, proof }: { row: AttestationDetail; proof: Proof }) {
  const t = useText();
  const files = row.files.length > 0 && !row.purgeAt && (
    <FileList files={row.files} onDownload={isReleased(row) ? downloadFile : undefined} />
  );
  return (
    <Card
      title={t(TEXTS.proof)}
      extra={<Link to={withQuery(PAGES.query, { no: row.no })}>{t(TEXTS.publicRecord)}</Link>}
      classNames={{ body: 'stack tight' }}
    >
      <ProofSummary record={row} proof={proof} />
      {isReleased(row) && isObserved(row) && (
        <div>
          <Button icon={<FilePdfOutlined aria-hidden />} onClick={() => void saveStatement(row)}>
            {t(PROCESS_TITLE)}
          </Button>
        </div>
      )}
      <ProofFolds files={files} technical={<ProofDetails proof={proof} />} />
    </Card>
  );
}
