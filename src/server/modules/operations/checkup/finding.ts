import type { CheckupFinding } from '#generated/types';
import { describeError } from '../../../logger';

export type Result = Omit<CheckupFinding, 'check'>;

export const ok = (message: string): Result => ({ status: 'ok', message });
export const skipped = (message: string): Result => ({ status: 'skipped', message });
export const warning = (message: string, advice: string): Result => ({ status: 'warning', message, advice });
export const problem = (message: string, advice: string): Result => ({ status: 'problem', message, advice });

function reasonOf(error: unknown): string {
  const { message, code } = describeError(error);
  return message || String(code);
}

/** A check that throws is a problem, and does not keep the others from running. */
export async function examine(
  check: string,
  advice: string,
  run: () => Result | Promise<Result>,
): Promise<CheckupFinding> {
  try {
    return { check, ...(await run()) };
  } catch (error) {
    return { check, ...problem(reasonOf(error), advice) };
  }
}
