import { useSyncExternalStore } from 'react';

/** One value that both components and plain functions can read and change. */
export function createStore<Value>(initial: Value) {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = () => value;
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return {
    get,
    useValue: () => useSyncExternalStore(subscribe, get),
    set: (next: Value) => {
      value = next;
      listeners.forEach((listener) => listener());
    },
  };
}
