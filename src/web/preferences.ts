import { createStore } from './store';

/** These outlive a login. Everything else in local storage goes with it. */
export const PREFERENCE_PREFIX = 'preference.';

/** A browser may deny storage, as some do to a page opened from a file. */
export function withStorage<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export function createPreference<Value extends string>(
  name: string,
  values: readonly Value[],
  fallback: Value,
) {
  const saved = withStorage((storage) => storage.getItem(PREFERENCE_PREFIX + name));
  const store = createStore(values.find((value) => value === saved) ?? fallback);
  return {
    ...store,
    set: (value: Value) => {
      withStorage((storage) => storage.setItem(PREFERENCE_PREFIX + name, value));
      store.set(value);
    },
  };
}

export const colorMode = createPreference(
  'colorMode',
  ['light', 'dark'],
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
);
