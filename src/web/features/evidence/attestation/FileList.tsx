import { DownloadOutlined } from '@ant-design/icons';
import { Button, Collapse } from 'antd';
import * as fields from '#generated/fields';
import type { AttestationDetail, StoredFile } from '#generated/types';
import { formatSize } from '#rules/format';
import { urlOf } from '../../../api/client';
import { download } from '../../../api/download';
import { Details, refreshData, resolveFields } from '../../../kit';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { isReleased } from '../states';
import { TEXTS } from './texts';

const DIGESTS = resolveFields(fields.StoredFile, ['sha256', 'sm3']);

function DownloadButton({ file: { id, name, bytes } }: { file: StoredFile }) {
  const t = useText();
  const start = () => void download(urlOf('getFile', { id, download: true }), name, bytes).then(refreshData);
  return (
    <Button
      type="text"
      size="small"
      icon={<DownloadOutlined />}
      aria-label={t(TEXTS.downloadFile, { name })}
      onClick={start}
    />
  );
}

export function FileList({ row }: { row: AttestationDetail }) {
  const t = useText();
  return row.files.map((file) => {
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
        <Collapse ghost size="small" items={[{ label, children: <Details fields={DIGESTS} row={file} /> }]} />
        {isReleased(row) && <DownloadButton file={file} />}
      </div>
    );
  });
}
