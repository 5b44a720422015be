import { useRef, useState } from 'react';

/** Runs one task at a time and drops the rest. It uses a ref, because state updates too late to stop a second Enter. */
export function useSingleFlight() {
  const lock = useRef(false);
  const [isBusy, setBusy] = useState(false);
  async function run(work: () => Promise<unknown>) {
    if (lock.current) return;
    lock.current = true;
    setBusy(true);
    try {
      await work();
    } finally {
      lock.current = false;
      setBusy(false);
    }
  }
  return { isBusy, run: (work: () => Promise<unknown>) => void run(work) };
}
