import { Link } from 'react-router';
import type { Batch } from '#generated/types';
import { JUDICIAL_PAGES, PAGES, withQuery } from '#rules/pages';
import { mayCall } from '../../../api/may-call';
import { useText } from '../../../locales/locale';
import { useAccount } from '../../../providers/auth';
import { usePlatform } from '../../../providers/platform';
import { TEXTS } from './texts';

/** Where a finished batch's evidence usually goes. */
export function NextSteps({ batch: { id, status, progress } }: { batch: Batch }) {
  const t = useText();
  const isOpen = usePlatform().service.openServices.includes('notarization');
  const mayApply = mayCall(useAccount(), 'createJudicialOrder');
  if (status !== 'finished' || progress.complete + progress.partial === 0) return null;
  return (
    <p className="row">
      {isOpen && mayApply && (
        <Link to={withQuery(JUDICIAL_PAGES.notarization.start, { batchId: id })}>{t(TEXTS.notarize)}</Link>
      )}
      <Link to={withQuery(PAGES.newBundle, { batchId: id })}>{t(TEXTS.bundle)}</Link>
    </p>
  );
}
