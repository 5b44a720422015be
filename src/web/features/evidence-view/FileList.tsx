import './evidence-view.css';
import { DownloadOutlined } from '@ant-design/icons';
import { Button, Collapse } from 'antd';
import * as fields from '#generated/fields';
import type { StoredFile } from '#generated/types';
import { formatSize } from '#rules/format';
import { Details, resolveFields } from '../../kit/plain';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';

const DIGESTS = resolveFields(fields.StoredFile, ['sha256', 'sm3']);
const DOWNLOAD = { zh: '下载 {name}', en: 'Download {name}' };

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
            aria-label={t(DOWNLOAD, { name: file.name })}
            onClick={() => void onDownload(file)}
          />
        )}
      </div>
    );
  });
}
