import type { AccessControlProvider } from '@refinedev/core';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import { currentAccount } from './auth';

/** An action is an operation id, and the contract says which roles may call it. The server checks again. */
export const accessControlProvider: AccessControlProvider = {
  async can({ action }) {
    const roles: readonly string[] = Object.hasOwn(operations, action)
      ? operations[action as OperationId].roles
      : [];
    return { can: roles.includes((await currentAccount()).role) };
  },
  options: { queryOptions: { staleTime: Infinity } },
};
