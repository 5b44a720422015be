import { DownloadOutlined } from '@ant-design/icons';
import { Button, Card, Collapse, Tag } from 'antd';
import * as fields from '#generated/fields';
import type { Claims, Observations, StoredFile } from '#generated/types';
import { CLAIMS_TITLE, describeClaims } from '#rules/claims';
import { NAME_UNVERIFIED } from '#rules/evidence-texts';
import { formatSize } from '#rules/format';
import { OBSERVATIONS_TITLE, RESULT_TEXTS } from '#rules/observations';
import type { Text } from '#rules/text';
import { Detail, Details, resolveFields } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import './evidence-view.css';

const TEXTS = {
  download: { zh: '下载 {name}', en: 'Download {name}' },
} satisfies Record<string, Text>;

const DIGESTS = resolveFields(fields.StoredFile, ['sha256', 'sm3']);

interface Props {
  files: StoredFile[];
  /** If this is missing, the list has no download buttons. */
  onDownload?: (file: StoredFile) => unknown;
  isOpen?: boolean;
}

export function FileList({ files, onDownload, isOpen }: Props) {
  const t = useText();
  return files.map((file) => {
    const label = (
      <>
        {t(ENUM_LABELS.FileRole[file.role])}{' '}
        <span className="muted">
          {file.name} · {formatSize(file.bytes)}
        </span>
      </>
    );
    return (
      <div key={file.id} className="sealed-file">
        <Collapse
          ghost
          size="small"
          defaultActiveKey={isOpen ? 'digests' : []}
          items={[{ key: 'digests', label, children: <Details fields={DIGESTS} row={file} /> }]}
        />
        {onDownload && (
          <Button
            type="text"
            size="small"
            icon={<DownloadOutlined />}
            aria-label={t(TEXTS.download, { name: file.name })}
            onClick={() => void onDownload(file)}
          />
        )}
      </div>
    );
  });
}

export function ClaimsCard({ claims }: { claims: Claims }) {
  const t = useText();
  return (
    <Card title={t(CLAIMS_TITLE)}>
      <dl className="details">
        {describeClaims(claims).map(({ label, value }) => (
          <Detail key={label.en} label={label}>
            {t(value)}
          </Detail>
        ))}
      </dl>
    </Card>
  );
}

const RESULT_COLORS = { noted: 'default', agrees: 'success', differs: 'error', notChecked: 'warning' };

export function ObservationsCard({ observations }: { observations: Observations }) {
  const t = useText();
  return (
    <Card title={t(OBSERVATIONS_TITLE)} classNames={{ body: 'stack tight' }}>
      {observations.map((observation, position) => (
        <div key={position} className="observation">
          <Tag color={RESULT_COLORS[observation.result]}>{t(RESULT_TEXTS[observation.result])}</Tag>
          {t(observation)}
        </div>
      ))}
    </Card>
  );
}

export function HolderName({ row }: { row: { holderName: string; holderVerified: boolean } }) {
  const t = useText();
  return (
    <>
      {row.holderName} {!row.holderVerified && <span className="muted">({t(NAME_UNVERIFIED)})</span>}
    </>
  );
}
