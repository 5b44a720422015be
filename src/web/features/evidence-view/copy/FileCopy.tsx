import { useQuery } from '@tanstack/react-query';
import { Skeleton } from 'antd';
import type { StoredFile } from '#generated/types';
import { POLL_MS } from '../../../constants';
import { isPicture, isPlayable, LoadError, Notice } from '../../../kit/plain';
import { useText } from '../../../locales/locale';
import { copyQueryKey, type FileAccess } from '../access';
import { useHit } from '../search/hits';
import { CopyActions } from './CopyActions';
import { CopyDocument } from './CopyDocument';
import { TEXTS } from './texts';

/** The reading copy of one file, or why it has none. */
export function FileCopy({ file, access }: { file: StoredFile; access: FileAccess }) {
  const t = useText();
  const words = useHit().wordsIn(file);
  const query = useQuery({
    queryKey: copyQueryKey(file.id),
    queryFn: () => access.loadCopy(file.id),
    refetchInterval: ({ state }) => state.status === 'success' && state.data?.status === 'waiting' && POLL_MS,
  });
  const copy = query.data;
  const isBesideOriginal = isPlayable(file);
  if (query.isError) return <LoadError query={query} />;
  if (!copy || copy.status === 'waiting')
    return (
      <>
        {copy && !isPicture(file) && (
          <p className="muted" role="status">
            {t(TEXTS.waiting)}
          </p>
        )}
        {!isBesideOriginal && <Skeleton active title={false} />}
      </>
    );

  const { status, problem, attached } = copy;
  const why = problem ? t(problem) : '';
  return (
    <div className="file-copy stack tight">
      {status === 'ready' ? (
        <CopyDocument {...{ copy, words, isBesideOriginal }} sourceOf={access.sourceOf} />
      ) : (
        <Notice type="info" role="note" text={TEXTS.none}>
          <p>{why}</p>
          {!isBesideOriginal && <p>{t(TEXTS.stillSealed)}</p>}
        </Notice>
      )}
      {access.mayChange && (status === 'none' || attached) && (
        <CopyActions id={file.id} isAttached={attached !== undefined} />
      )}
    </div>
  );
}
