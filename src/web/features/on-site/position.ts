import type { Position } from '#generated/types';

const FIX_TIMEOUT_MS = 30_000;

/** Reports each new fix, or undefined for a failure, until the returned function is called. */
export function watchPosition(report: (position: Position | undefined) => void): () => void {
  const { geolocation } = navigator;
  const watch = geolocation.watchPosition(
    // No cached fix is accepted, so its arrival is its time, by the same clock as the recording's.
    ({ coords: { latitude, longitude, accuracy } }) =>
      report({ latitude, longitude, accuracy, foundAt: new Date().toISOString() }),
    () => report(undefined),
    { enableHighAccuracy: true, maximumAge: 0, timeout: FIX_TIMEOUT_MS },
  );
  return () => geolocation.clearWatch(watch);
}
