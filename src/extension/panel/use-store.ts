import { useEffect, useState } from 'react';
import { refreshContext } from '../platform';
import { isUnderWay, sendWaiting } from '../send';
import { getPairing, listDrafts, onChange, type Draft, type Pairing } from '../store';

const SEND_EVERY_MS = 3_000;

/** What is stored, kept current. While the panel is open it also sends, which is quicker than the worker's alarm. */
export function useStore() {
  const [stored, setStored] = useState<{ pairing?: Pairing; drafts: Draft[] }>();
  useEffect(() => {
    const read = () =>
      void Promise.all([getPairing(), listDrafts()]).then(([pairing, drafts]) =>
        setStored({ pairing, drafts }),
      );
    // A case may have been opened in the console meanwhile. Without the platform, the last list serves.
    const refresh = () => void refreshContext().catch(() => undefined);
    read();
    refresh();
    const stop = onChange(read);
    addEventListener('focus', refresh);
    return () => {
      stop();
      removeEventListener('focus', refresh);
    };
  }, []);

  const hasWork = stored?.drafts.some(isUnderWay) ?? false;
  useEffect(() => {
    if (!hasWork) return;
    void sendWaiting();
    const timer = setInterval(() => void sendWaiting(), SEND_EVERY_MS);
    return () => clearInterval(timer);
  }, [hasWork]);
  return stored;
}
