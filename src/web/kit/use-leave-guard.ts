import { useBeforeUnload, useBlocker } from 'react-router';
import { useText } from '../locales/locale';
import { KIT_TEXTS } from './texts';
/** Asks before the page is left while `isUnsaved` holds. */
export function useLeaveGuard(isUnsaved: () => boolean) {
  const t = useText();
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && isUnsaved() && !confirm(t(KIT_TEXTS.unsaved)),
  );
  useBeforeUnload((event) => void (isUnsaved() && event.preventDefault()));
}
