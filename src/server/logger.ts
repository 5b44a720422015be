import { DrizzleQueryError } from 'drizzle-orm';
import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { isDiskFull } from './services';
import { errorCode } from './startup-error';

/** Leaves out an error's other properties, and a failed query's parameters, which may hold secrets. */
export function describeError(thrown: unknown) {
  const error = thrown instanceof DrizzleQueryError ? thrown.cause : thrown;
  if (!(error instanceof Error)) return { message: String(error) };
  // A full disk is no bug, and its stacks would help to fill the disk.
  const stack = isDiskFull(error) ? undefined : error.stack;
  return { type: error.name, code: errorCode(error), message: error.message, stack };
}

/** A log on a full disk must not bring the server down. Lines wait, up to a limit, until they can be written. */
const standardError = () =>
  destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => undefined);

/** JSON lines on standard error. Requests are logged by operation, never by URL, headers or body. */
export function createLogger(level: string, sink: DestinationStream = standardError()): Logger {
  return pino(
    { level, base: undefined, timestamp: stdTimeFunctions.isoTime, serializers: { err: describeError } },
    sink,
  );
}
