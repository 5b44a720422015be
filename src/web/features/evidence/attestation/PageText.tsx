import { Alert, Skeleton } from 'antd';
import type { StoredFile } from '#generated/types';
import { formatSize } from '#rules/format';
import { LoadError } from '../../../kit';
import { useText } from '../../../locales/locale';
import { useContent } from './stored-files';
import { TEXTS } from './texts';

const SHOWN_BYTES = 512 * 1024;

export function PageText({ file }: { file: StoredFile }) {
  const t = useText();
  const query = useContent(file, String, SHOWN_BYTES);
  if (query.isError) return <LoadError query={query} />;
  if (query.isPending) return <Skeleton active />;
  return (
    <div className="stack tight">
      {file.bytes > SHOWN_BYTES && (
        <Alert type="info" message={t(TEXTS.onlyStart, { size: formatSize(SHOWN_BYTES) })} />
      )}
      <div className="page-text multiline" tabIndex={0}>
        {query.data}
      </div>
    </div>
  );
}
