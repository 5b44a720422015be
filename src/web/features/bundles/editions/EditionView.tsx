import { useQuery } from '@tanstack/react-query';
import type { BundleEdition } from '#generated/types';
import { call, urlOf } from '../../../api/client';
import { Loaded, Notice } from '../../../kit';
import { BundleFiles, VolumeView } from '../../bundle-view';
import { EditionShares } from './EditionShares';
import { EDITION_TEXTS as TEXTS } from './texts';

export type EditionTab = 'pages' | 'files' | 'shares';

export function EditionView({
  edition: { id, isPreview, isCurrent },
  tab,
}: {
  edition: BundleEdition;
  tab: EditionTab;
}) {
  // A finished edition's contents never change, so no refresh of the page's data loads them again.
  const query = useQuery({
    queryKey: ['edition', id],
    queryFn: () => call('getBundleEdition', { id }),
    staleTime: Infinity,
  });
  const fileUrl = (path: string) => urlOf('getBundleFile', { id, path });
  return (
    <>
      {isPreview && <Notice role="note" type="info" text={TEXTS.isPreview} />}
      {!isCurrent && <Notice role="note" type="warning" text={TEXTS.isOutdated} />}
      <Loaded query={query}>
        {({ contents }) => {
          if (!contents) return null;
          if (tab === 'shares') return <EditionShares id={id} contents={contents} />;
          if (tab === 'files') return <BundleFiles files={contents.files} fileUrl={fileUrl} />;
          return (
            <VolumeView
              contents={contents}
              pageUrl={(number) => urlOf('getBundlePage', { id, number })}
              fileUrl={fileUrl}
            />
          );
        }}
      </Loaded>
    </>
  );
}
