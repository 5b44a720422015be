// One action has one key, however often it is sent. The server carries out each key once.

/** `crypto.randomUUID` is missing from pages served over HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The keys of requests that are in flight, or that failed but may have been carried out. */
const openRequests = new Map<string, { key: string; inFlight: number }>();

/** A second click, and a retry after a lost reply, get the key of the first try. */
export async function withKey<Result>(request: unknown, send: (key: string) => Promise<Result>) {
  const name = JSON.stringify(request);
  const action = openRequests.get(name) ?? { key: randomId(), inFlight: 0 };
  openRequests.set(name, action);
  action.inFlight++;
  try {
    const result = await send(action.key);
    if (openRequests.get(name) === action) openRequests.delete(name);
    return result;
  } finally {
    action.inFlight--;
  }
}

/** Once the user has changed something else, the same request again is a new action, as in disable, enable, disable. */
export function forgetLostRequests() {
  for (const [name, { inFlight }] of openRequests) if (inFlight === 0) openRequests.delete(name);
}
