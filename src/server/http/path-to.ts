import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';

/** The path of an operation that has one parameter in it. */
export const pathTo = (id: OperationId, value: string) => operations[id].path.replace(/\{\w+\}/, value);
