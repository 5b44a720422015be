/** Something that the operator must put right. The message says what, and is shown without a stack. */
export class StartupError extends Error {}

export const errorCode = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;
