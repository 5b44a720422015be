import { plainLine } from '#rules/format';
import { errorCode } from '../server';

/** A failure that the message explains. It is shown without a stack. */
export class CommandError extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

export const WRONG_USAGE = 2;

/** Text from a package or a site must not be able to redraw the terminal. */
export const print = (line: string) => console.log(plainLine(line));
export const printJson = (value: object, indent = 0) => console.log(JSON.stringify(value, null, indent));

/** Progress and problems go to standard error, which leaves standard output for results. */
export const printToStderr = (line: string) => console.error(plainLine(line));

// Not `process.exitCode`, which the embedded database overwrites when it closes.
let exitCode = 0;
let outputError: unknown;

export const setExitCode = (code: number) => void (exitCode = code);

/** A closed pipe, as after `| head`, is no error and must not stop the work. */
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
  if (outputError) printToStderr(`The output could not be written (${String(errorCode(outputError))}).`);
  await flushed(process.stderr);
  process.exit(outputError ? codeIfOutputLost : exitCode);
}
