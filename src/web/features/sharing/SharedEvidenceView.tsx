import { Button, Card, Tabs } from 'antd';
import { useHref } from 'react-router';
import * as fields from '#generated/fields';
import type { SharedEvidence } from '#generated/types';
import { METHOD_LIMIT_TEXTS, pageCaution } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { notaryId } from '../../api/session';
import { Details, Notice, resolveFields } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import {
  ClaimsCard,
  COPY_TITLE,
  FileList,
  HolderName,
  isShown,
  MediaList,
  PageCopy,
  sharedAccess,
} from '../evidence-view';
import { ProofDetails } from '../verification';
import { SHARE_TEXTS as TEXTS } from './texts';
import './share-page.css';

const FACTS = resolveFields<typeof fields.SharedEvidence, SharedEvidence>(fields.SharedEvidence, [
  'no',
  'type',
  { name: 'method', label: TEXTS.method },
  { name: 'device', when: ({ device }) => device === 'phone' },
  'source',
  { name: 'holderName', render: (row) => <HolderName row={row} /> },
  'obtainedFrom',
  'obtainedUntil',
  'sha256',
  'sm3',
]);

function Exhibits({ evidence: { files, pass, device } }: { evidence: SharedEvidence }) {
  const t = useText();
  const access = sharedAccess(pass);
  const copy = files.find(({ role }) => role === 'copy');
  const media = <MediaList files={files} access={access} />;
  const tabs = copy && [
    { key: 'media', label: t(ENUM_LABELS.FileRole.screenshot), children: media },
    { key: 'copy', label: t(COPY_TITLE), children: <PageCopy src={access.sourceOf(copy)} device={device} /> },
  ];
  return (
    <Card classNames={{ body: 'shared-exhibits' }}>{tabs ? <Tabs size="small" items={tabs} /> : media}</Card>
  );
}

interface Props {
  token: string;
  evidence: SharedEvidence;
  /** The files and their digests, without the previews. */
  onlyFiles: boolean;
  /** It is one of several records that the share covers. */
  isOneOfMany: boolean;
}

export function SharedEvidenceView({ token, evidence, onlyFiles, isOneOfMany }: Props) {
  const t = useText();
  const { no, files, pass, warnings, claims } = evidence;
  const goneNotice = evidence.page === 'gone' && pageCaution('gone');
  const savePackage = () =>
    download(
      urlOf('downloadShared', { id: token, pass, no: isOneOfMany ? no : undefined }),
      `${no}.zip`,
      files.reduce((sum, { bytes }) => sum + bytes, 0),
    );
  return (
    <>
      {goneNotice && <Notice type="warning" text={goneNotice} />}
      {warnings.length > 0 && (
        <Notice type="warning" text={TEXTS.partial}>
          {warnings.map((warning) => t(warning)).join(' ')}
        </Notice>
      )}
      {!onlyFiles && files.some(isShown) && <Exhibits evidence={evidence} />}
      <Card classNames={{ body: 'stack tight' }}>
        <Details fields={FACTS} row={evidence} />
        <p className="muted">{t(METHOD_LIMIT_TEXTS[evidence.method])}</p>
        <div className="row">
          <Button type="primary" onClick={() => void savePackage()}>
            {t(TEXTS.package)}
          </Button>
          <Button href={withQuery(useHref(PAGES.query), { no, notaryId: notaryId() })} target="_blank">
            {t(TEXTS.check)}
          </Button>
        </div>
      </Card>
      {claims && <ClaimsCard claims={claims} />}
      {files.length > 0 && (
        <Card title={t(TEXTS.files)}>
          <FileList
            files={files}
            isOpen={onlyFiles}
            onDownload={({ id, name, bytes }) =>
              download(urlOf('getSharedFile', { id, pass, download: true }), name, bytes)
            }
          />
        </Card>
      )}
      <Card title={t(TEXTS.proof)}>
        <ProofDetails proof={evidence.proof} />
      </Card>
      <p className="muted">{t(TEXTS.until, { time: formatInstant(evidence.expiresAt) })}</p>
    </>
  );
}
