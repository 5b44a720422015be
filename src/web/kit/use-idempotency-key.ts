import { useRef } from 'react';
import { newIdempotencyKey } from '../api/client';

/** The same input gets the same key, so that sending it again after a lost reply creates nothing twice. */
export function useIdempotencyKey() {
  const last = useRef<{ input: string; key: string }>(undefined);
  return {
    current: () => last.current?.key,
    prepare: (values: object) => {
      const input = JSON.stringify(values);
      if (input !== last.current?.input) last.current = { input, key: newIdempotencyKey() };
    },
    /** After a success, the same input is a new request. */
    reset: () => void (last.current = undefined),
  };
}
