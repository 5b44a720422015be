// One action has one key, however often it is sent. The server carries out each key once.

/** `crypto.randomUUID` is missing from pages served over HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Requests that are on their way, or have failed and may yet have had their effect. */
const unsettled = new Map<string, { key: string; inFlight: number }>();

/** A second click, and a retry after a lost reply, get the key of the first try. */
export async function withKey<Result>(request: unknown, send: (key: string) => Promise<Result>) {
  const name = JSON.stringify(request);
  const action = unsettled.get(name) ?? { key: randomId(), inFlight: 0 };
  unsettled.set(name, action);
  action.inFlight++;
  try {
    const result = await send(action.key);
    if (unsettled.get(name) === action) unsettled.delete(name);
    return result;
  } finally {
    action.inFlight--;
  }
}

/** Once the user has changed something else, the same request again is a new action, as in disable, enable, disable. */
export function forgetLostRequests() {
  for (const [name, { inFlight }] of unsettled) if (inFlight === 0) unsettled.delete(name);
}
