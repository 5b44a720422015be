import { plainLine } from '#rules/format';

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
export const tell = (line: string) => console.error(plainLine(line));
