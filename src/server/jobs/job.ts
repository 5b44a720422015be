import type { Text } from '#rules/text';
import type { Tx } from '../db/database';

/** A kind of job. Modules declare one apart from its worker, so that queueing needs only the name. */
export interface JobKind<Payload extends object> {
  name: string;
  /** What the operator's list of failed jobs calls it. */
  title: Text;
  /** Only carries the type. */
  payload?: Payload;
}

export interface JobQueue {
  /** The jobs exist only if the transaction commits. */
  enqueue<Payload extends object>(
    tx: Tx,
    kind: JobKind<Payload>,
    payloads: Payload[],
    startAfter?: Date,
  ): Promise<void>;
  /** Tells a puller that the transaction has left work for it. */
  wake(tx: Tx, name: string): void;
  titleOf(name: string): Text;
}

interface WorkerOptions {
  /** How many runs at once. */
  slots?: number;
  /** How many jobs one run may take. */
  batchSize?: number;
  /** Runs by itself this often, once for the whole installation. */
  everySeconds?: number;
}

export interface JobWorker extends WorkerOptions {
  name: string;
  title: Text;
  run(payloads: object[], signal: AbortSignal): Promise<void>;
}

/** `run` must be safe to run twice. If it throws, it is tried again later. `signal` aborts at shutdown. */
export const worker = <Payload extends object>(
  kind: JobKind<Payload>,
  options: WorkerOptions,
  run: (payloads: Payload[], signal: AbortSignal) => Promise<void>,
): JobWorker => ({ ...options, name: kind.name, title: kind.title, run });

export const periodic = (
  kind: JobKind<object>,
  everySeconds: number,
  run: (signal: AbortSignal) => Promise<unknown>,
): JobWorker => worker(kind, { everySeconds }, async (_payloads, signal) => void (await run(signal)));

/** Work that waits in a module's own table, because the module must choose what goes next. */
export interface Puller {
  name: string;
  slots: number;
  /** Takes one piece of work and does it. False if there was none. */
  pull(signal: AbortSignal): Promise<boolean>;
}
