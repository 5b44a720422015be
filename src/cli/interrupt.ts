import { constants } from 'node:os';

export class Interrupted extends Error {
  /** As a shell reports a process that the signal ended. */
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super('Interrupted. The server keeps whatever it had accepted, and finishes it when it next runs.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

const controller = new AbortController();

/** Aborts at the first stop signal, once `catchStopSignals` has been called. */
export const interruption = controller.signal;

/** Lets a command tidy up. Later signals are ignored: a terminal and a parent process often both send one. */
export function catchStopSignals() {
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => controller.abort(new Interrupted(signal)));
}
