import { Skeleton } from 'antd';
import { lazy, Suspense, useState } from 'react';
import type { Digests } from '#proof';
import { loadChunk } from '../../api/chunks';
import { DigestPicker } from '../digests';

const FileAnswer = lazy(() => loadChunk(() => import('./FileAnswer')));

export function FileLookUp() {
  const [chosen, setChosen] = useState<{ digests: Digests; file: File }>();
  return (
    <div className="stack">
      <DigestPicker onChange={(digests, file) => setChosen(digests && file && { digests, file })} />
      <Suspense fallback={<Skeleton active />}>{chosen && <FileAnswer {...chosen} />}</Suspense>
    </div>
  );
}
