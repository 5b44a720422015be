import { useEffect, useState } from 'react';
import type { CodePhase, GuidedCode } from '#generated/types';
import { CODE_LIFE_MS, CODE_PERIOD_MS } from '#rules/guided';
import { call } from '../../api/client';
import { isOffline } from '../../api/parts';

const TICK_MS = 100;
/** Long enough to start the recorder late. A page that is left open must not use up the codes. */
const SHOWING_MS = 45_000;

interface Fetched extends GuidedCode {
  /** By `performance.now()`, since the phone's clock may be wrong or be changed. */
  askedAt: number;
  arrivedAt: number;
}

/** A new code every so often, until `onEnd`, which must not change. An old code would spoil the comparison, so none lingers. */
export function useCodes(token: string, phase: CodePhase, onEnd: (error?: unknown) => void) {
  const [codes, setCodes] = useState<Fetched[]>([]);
  const [now, setNow] = useState(0);

  useEffect(() => {
    const stop = new AbortController();
    async function fetchCode() {
      const askedAt = performance.now();
      try {
        const code = await call(
          'issueGuideCode',
          { token, phase },
          { background: true, signal: stop.signal },
        );
        const arrivedAt = performance.now();
        if (arrivedAt - askedAt < CODE_LIFE_MS) setCodes((all) => [...all, { ...code, askedAt, arrivedAt }]);
      } catch (error) {
        if (!stop.signal.aborted && !isOffline(error)) onEnd(error);
      }
    }
    void fetchCode();
    const timers = [
      setInterval(() => void fetchCode(), CODE_PERIOD_MS),
      setInterval(() => setNow(performance.now()), TICK_MS),
      setInterval(() => onEnd(), SHOWING_MS),
    ];
    // A hidden page's timers stop, and it would come back with an old code.
    document.addEventListener('visibilitychange', () => onEnd(), { signal: stop.signal });
    return () => {
      stop.abort();
      timers.forEach(clearInterval);
    };
  }, [token, phase, onEnd]);

  const latest = codes.at(-1);
  const shown = latest && now - latest.askedAt < CODE_LIFE_MS ? latest : undefined;
  return {
    count: codes.length,
    code: shown?.code,
    time: shown && new Date(Date.parse(shown.issuedAt) + Math.max(0, now - shown.arrivedAt)),
  };
}
