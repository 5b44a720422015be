import { Button, Card } from 'antd';
import { useHref } from 'react-router';
import type { SharedEvidence, StoredFile } from '#generated/types';
import { isObserved, PROCESS_TITLE } from '#rules/evidence-texts';
import { PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { notaryId } from '../../api/session';
import { useText } from '../../locales/locale';
import { FileList, ProofFolds, ProofSummary } from '../evidence-view';
import { ProofDetails } from '../verification';
import { SHARE_TEXTS as TEXTS } from './texts';

export interface SharedProps {
  token: string;
  evidence: SharedEvidence;
  /** The files and their digests, without the previews. */
  onlyFiles: boolean;
  /** It is one of several records that the share covers. */
  isOneOfMany: boolean;
}

/** The proof in plain words, the papers to take away, and the files behind a fold. */
export function SharedProof({ token, evidence, onlyFiles, isOneOfMany }: SharedProps) {
  const t = useText();
  const { no, files, pass, proof } = evidence;
  const saveCertificate = () => download(urlOf('getSharedCertificate', { pass, no }), `${no}.pdf`);
  const saveStatement = () =>
    download(urlOf('getSharedCleanlinessStatement', { pass, no }), `${no}-${PROCESS_TITLE.zh}.pdf`);
  const savePackage = () =>
    download(
      urlOf('downloadShared', { id: token, pass, no: isOneOfMany ? no : undefined }),
      `${no}.zip`,
      files.reduce((sum, { bytes }) => sum + bytes, 0),
    );
  const saveFile = ({ id, name, bytes }: StoredFile) =>
    download(urlOf('getSharedFile', { id, pass, download: true }), name, bytes);
  return (
    <Card title={t(TEXTS.proof)} classNames={{ body: 'stack tight' }}>
      <ProofSummary record={evidence} proof={proof} />
      <div className="row">
        <Button type="primary" onClick={() => void saveCertificate()}>
          {t(TEXTS.certificate)}
        </Button>
        {isObserved(evidence) && <Button onClick={() => void saveStatement()}>{t(PROCESS_TITLE)}</Button>}
        <Button onClick={() => void savePackage()}>{t(TEXTS.package)}</Button>
        <Button href={withQuery(useHref(PAGES.query), { no, notaryId: notaryId() })} target="_blank">
          {t(TEXTS.check)}
        </Button>
      </div>
      <ProofFolds
        files={files.length > 0 && <FileList files={files} isOpen={onlyFiles} onDownload={saveFile} />}
        technical={<ProofDetails proof={proof} />}
        showsFiles={onlyFiles}
      />
    </Card>
  );
}
