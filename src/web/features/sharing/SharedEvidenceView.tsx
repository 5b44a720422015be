import { Card, Tabs } from 'antd';
import * as fields from '#generated/fields';
import type { SharedEvidence, StoredFile } from '#generated/types';
import { pageCaution } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { Details, Notice, resolveFields } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import {
  ClaimsCard,
  COPY_TITLE,
  isShown,
  MediaList,
  ObservationsCard,
  PageCopy,
  RecordingView,
  sharedAccess,
} from '../evidence-view';
import { SharedProof, type SharedProps } from './SharedProof';
import { SHARE_TEXTS as TEXTS } from './texts';
import './share-page.css';

const isDigest = ({ method }: SharedEvidence) => method === 'statedDigest';

const FACTS = resolveFields<typeof fields.SharedEvidence, SharedEvidence>(fields.SharedEvidence, [
  'no',
  'type',
  { name: 'method', label: TEXTS.method },
  { name: 'device', when: ({ device }) => device === 'phone' },
  'source',
  'obtainedFrom',
  'obtainedUntil',
  { name: 'sha256', when: isDigest },
  { name: 'sm3', when: isDigest },
]);

/** The video with its action log, and then what was kept on the way. */
function Recording({ evidence: { files, pass }, video }: { evidence: SharedEvidence; video: StoredFile }) {
  const t = useText();
  const access = sharedAccess(pass);
  const others = files.filter((file) => file !== video);
  return (
    <>
      <Card classNames={{ body: 'shared-exhibits' }}>
        <RecordingView
          video={video}
          log={files.find(({ role }) => role === 'actions')}
          sourceOf={access.sourceOf}
        />
      </Card>
      {others.some(isShown) && (
        <Card title={t(TEXTS.kept)} classNames={{ body: 'shared-exhibits' }}>
          <MediaList files={others} access={access} />
        </Card>
      )}
    </>
  );
}

function Exhibits({ evidence }: { evidence: SharedEvidence }) {
  const t = useText();
  const { files, pass, device, method } = evidence;
  const video = method === 'remoteBrowser' && files.find(({ role }) => role === 'video');
  if (video) return <Recording {...{ evidence, video }} />;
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

export function SharedEvidenceView({ token, evidence, onlyFiles, isOneOfMany }: SharedProps) {
  const t = useText();
  const { files, warnings, claims, observations } = evidence;
  const goneNotice = evidence.page === 'gone' && pageCaution('gone');
  return (
    <>
      {goneNotice && <Notice type="warning" text={goneNotice} />}
      {warnings.length > 0 && (
        <Notice type="warning" text={TEXTS.partial}>
          {warnings.map((warning) => t(warning)).join(' ')}
        </Notice>
      )}
      {!onlyFiles && files.some(isShown) && <Exhibits evidence={evidence} />}
      <SharedProof {...{ token, evidence, onlyFiles, isOneOfMany }} />
      <Card title={t(TEXTS.facts)}>
        <Details fields={FACTS} row={evidence} />
      </Card>
      {observations && <ObservationsCard observations={observations} />}
      {claims && <ClaimsCard claims={claims} />}
      <p className="muted">{t(TEXTS.until, { time: formatInstant(evidence.expiresAt) })}</p>
    </>
  );
}
