export type OnStop = (step: () => unknown) => void;

/** Runs a start-up, and adds a `stop` that undoes it in reverse. A step that fails does not keep the rest from running. */
export async function stoppable<Started>(start: (onStop: OnStop) => Promise<Started>) {
  const steps: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    const step = steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await stop();
    }
  }
  try {
    return { ...(await start((step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
