import {
  AudioOutlined,
  CameraOutlined,
  DesktopOutlined,
  FileOutlined,
  FundProjectionScreenOutlined,
  GlobalOutlined,
  LoadingOutlined,
  MobileOutlined,
  NumberOutlined,
  SafetyOutlined,
  VideoCameraAddOutlined,
} from '@ant-design/icons';
import { Tag, Tooltip } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Attestation, EvidenceType, Status } from '#generated/types';
import { DASH } from '#rules/format';
import { urlOf } from '../../api/client';
import { ENUM_LABELS } from '../../locales/enums';
import { useText, type Translate } from '../../locales/locale';
import { CaseLinks } from '../case-choice';
import { HitPassage, withHit } from '../evidence-view';
import { evidenceLink, isErrorPage, isRunning } from './states';
import './cells.css';

const STATUS_COLORS: Record<Status, string> = {
  queued: 'default',
  collecting: 'processing',
  uploading: 'processing',
  awaitingConfirmation: 'purple',
  awaitingPayment: 'gold',
  collected: 'green',
  failed: 'red',
  cancelled: 'default',
};

const ICONS: Partial<Record<EvidenceType, ReactNode>> = {
  web: <GlobalOutlined />,
  shop: <GlobalOutlined />,
  video: <GlobalOutlined />,
  hash: <NumberOutlined />,
  process: <DesktopOutlined />,
  mobile: <MobileOutlined />,
  photo: <CameraOutlined />,
  footage: <VideoCameraAddOutlined />,
  sound: <AudioOutlined />,
  screen: <FundProjectionScreenOutlined />,
  recorder: <SafetyOutlined />,
};

export const iconOf = (type: EvidenceType) => ICONS[type] ?? <FileOutlined />;

export function StatusTags({ row }: { row: Attestation }) {
  const t = useText();
  const { page = 'content' } = row;
  const isContent = page === 'content';
  return (
    <Tooltip title={row.warnings.map((warning) => t(warning)).join(' ')}>
      <span className="tags">
        <Tag
          color={isContent || row.status !== 'collected' ? STATUS_COLORS[row.status] : undefined}
          icon={isRunning(row) ? <LoadingOutlined /> : undefined}
        >
          {t(ENUM_LABELS.Status[row.status])}
        </Tag>
        {row.outcome === 'partial' && <Tag color="volcano">{t(ENUM_LABELS.Outcome.partial)}</Tag>}
        {!isContent && <Tag color="purple">{t(ENUM_LABELS.PageKind[page])}</Tag>}
        {isErrorPage(row) && <Tag color="gold">HTTP {row.httpStatus}</Tag>}
      </span>
    </Tooltip>
  );
}

export function NameCell({ row, layout = 'inline' }: { row: Attestation; layout?: 'inline' | 'card' }) {
  const { hit } = row;
  const path = evidenceLink(row);
  return (
    <Link to={hit ? withHit(path, hit) : path} className={`name-cell ${layout}`}>
      <span className="thumbnail" aria-hidden>
        {row.thumbnailId ? (
          <img src={urlOf('getFile', { id: row.thumbnailId })} alt="" loading="lazy" />
        ) : (
          iconOf(row.type)
        )}
      </span>
      <span>
        <b title={row.name}>{row.name}</b>
        {row.source !== row.name && <small title={row.source}>{row.source}</small>}
        {hit && <HitPassage hit={hit} />}
      </span>
    </Link>
  );
}

export function FilingCell({ row: { cases = [], labels, remark } }: { row: Attestation }) {
  if (cases.length + labels.length === 0 && !remark) return DASH;
  return (
    <div className="filing-cell">
      <CaseLinks cases={cases} />
      <LabelTags labels={labels} />
      {remark && (
        <div className="muted" title={remark}>
          {remark}
        </div>
      )}
    </div>
  );
}

export const LabelTags = ({ labels }: { labels: string[] }) =>
  labels.length > 0 && (
    <span className="tags">
      {labels.map((label) => (
        <Tag key={label}>{label}</Tag>
      ))}
    </span>
  );

export const NumberCell = ({ no = DASH }: { no?: string }) => <span className="mono number-cell">{no}</span>;

export const TwoLines = ({ text }: { text?: string }) => (
  <span className="two-lines" title={text}>
    {text || DASH}
  </span>
);

export function ReadingCell({ row: { extracted = {} } }: { row: Attestation }) {
  const { seller, author, price, currency } = extracted;
  return (
    <>
      <TwoLines text={seller ?? author} />
      {price && <span className="muted">{[currency, price].filter(Boolean).join(' ')}</span>}
    </>
  );
}

export const showWarnings = ({ warnings }: Pick<Attestation, 'warnings'>, t: Translate) => (
  <TwoLines text={warnings.map((warning) => t(warning)).join(' ')} />
);
