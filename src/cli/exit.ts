import { errorCode } from '../server';
import { tell } from './output';

// Not `process.exitCode`, which the embedded database overwrites when it closes.
let exitCode = 0;
let outputError: unknown;

export const setExitCode = (code: number) => void (exitCode = code);

/** A reader that has left, as `head` does, is no fault and must not stop the work. */
export function watchOutput() {
  process.stdout.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') outputError ??= error;
  });
  process.stderr.on('error', () => undefined);
}

const flushed = (stream: NodeJS.WriteStream) =>
  new Promise((resolve) => stream.write('', () => setImmediate(resolve)));

/** Exits outright, because a database that failed to open leaves timers behind. */
export async function exit(codeIfOutputLost: number): Promise<never> {
  await flushed(process.stdout);
  if (outputError) tell(`The output could not be written (${String(errorCode(outputError))}).`);
  await flushed(process.stderr);
  process.exit(outputError ? codeIfOutputLost : exitCode);
}
