import { useEffect, useState } from 'react';
import { t } from '../locale';
import { contentOf, getUpload } from '../store';
import { TEXTS } from './texts';

/** The top of a waiting page, so that none is sealed unseen from the list. */
export function FirstScreen({ draftId }: { draftId: string }) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const making = getUpload(draftId).then((upload) => {
      const picture = upload && contentOf(upload, upload.visit.screenshots[0]?.file ?? '', 'image/png');
      return picture && URL.createObjectURL(picture);
    });
    void making.then(setSource);
    return () => void making.then((made) => made && URL.revokeObjectURL(made));
  }, [draftId]);
  return (
    source && (
      <img className="first-screen" src={source} loading="lazy" alt={t(TEXTS.screenshot, { number: 1 })} />
    )
  );
}
