import { useState } from 'react';
import type { Article, SitePlace } from '#generated/types';
import { call } from '../../api/client';
import { mayBeSignedIn, notaryId } from '../../api/session';
import { useLoad } from '../../api/use-load';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { PREFERENCE_PREFIX, withStorage } from '../../preferences';
import { ArticleBody } from './cards';
import { AnyLink } from './parts';
import { TEXTS } from './texts';

const MAX_REMEMBERED = 100;

const storageKey = () => `${PREFERENCE_PREFIX}hiddenPopUps.${notaryId()}`;

const dismissedIds = () => withStorage((storage) => storage.getItem(storageKey()))?.match(/\d{1,9}/g) ?? [];

/** Hides it in this browser, and for a signed-in account in every browser. */
function hide(id: number) {
  withStorage((storage) =>
    storage.setItem(storageKey(), [...dismissedIds(), id].slice(-MAX_REMEMBERED).join(',')),
  );
  // If this fails, the browser still remembers.
  if (mayBeSignedIn()) call('hidePopUp', { id }, { background: true }).catch(() => undefined);
}

export function PopUpBody({ article, onClose }: { article: Article; onClose?: () => void }) {
  const t = useText();
  return (
    <div className="stack">
      <h2>{t(article.title)}</h2>
      <ArticleBody article={article} />
      <div className="row">
        {article.link && (
          <AnyLink className="action" to={article.link} onClick={onClose}>
            {t(TEXTS.learnMore)}
          </AnyLink>
        )}
        <button type="button" className="action quiet" onClick={onClose}>
          {t(TEXTS.dismiss)}
        </button>
      </div>
    </div>
  );
}

/** At most one pop-up for each visit, so that closing it does not open the next. */
export function PopUp({ place }: { place: SitePlace }) {
  const t = useText();
  const [hidden] = useState(() => dismissedIds().join(',') || undefined);
  const [isClosed, setClosed] = useState(false);
  const popUp = useLoad('getPopUp', { id: place, hidden }).data?.popUp;
  if (!popUp || isClosed) return null;
  const close = () => {
    hide(popUp.id);
    setClosed(true);
  };
  return (
    <dialog
      className="site-pop-up"
      aria-label={t(popUp.title)}
      ref={(dialog) => void (dialog && !dialog.open && dialog.showModal())}
      onCancel={close}
      onClick={({ target }) =>
        target instanceof Element && target.closest('.rich-text a[href]') && hide(popUp.id)
      }
    >
      <button type="button" className="pop-up-close" aria-label={t(COMMON.close)} onClick={close}>
        ×
      </button>
      <PopUpBody article={popUp} onClose={close} />
    </dialog>
  );
}
