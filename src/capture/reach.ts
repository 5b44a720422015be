import { connectChecked, targetOf, type EgressPolicy } from './guard';
import { withTimeLimit } from './time';

const LIMIT_MS = 10_000;

/** Opens a connection through the guard, and closes it without sending anything. */
export async function canReach(url: string, policy: EgressPolicy, stopping: AbortSignal): Promise<boolean> {
  const target = targetOf(new URL(url));
  try {
    const { socket } = await withTimeLimit(
      LIMIT_MS,
      (signal) => connectChecked(target, policy, { signal }),
      stopping,
    );
    socket.destroy();
    return true;
  } catch {
    stopping.throwIfAborted();
    return false;
  }
}
