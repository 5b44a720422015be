import type { BundleContents } from '#generated/types';
import { useLoad } from '../../../api/use-load';
import { Loaded, Notice } from '../../../kit';
import { useText } from '../../../locales/locale';
import { NewShare, SHARE_TEXTS, ShareList } from '../../sharing';
import { EDITION_TEXTS as TEXTS } from './texts';

export function EditionShares({ id, contents }: { id: string; contents: BundleContents }) {
  const t = useText();
  const count = contents.exhibits.filter((exhibit) => exhibit.package).length;
  return (
    <div className="stack">
      <div>
        <NewShare operation="createBundleShare" id={id}>
          {(form) => (
            <div className="stack">
              <p>{t(TEXTS.shareAbout)}</p>
              {count > 0 ? (
                <Notice role="note" type="warning" text={TEXTS.sharePackages} values={{ count }} />
              ) : (
                <p>{t(TEXTS.noPackages)}</p>
              )}
              {form}
            </div>
          )}
        </NewShare>
      </div>
      <Loaded query={useLoad('listBundleShares', { id })}>
        {({ list }) =>
          list.length === 0 ? <p className="muted">{t(SHARE_TEXTS.private)}</p> : <ShareList shares={list} />
        }
      </Loaded>
    </div>
  );
}
