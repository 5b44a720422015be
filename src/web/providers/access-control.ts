import type { AccessControlProvider } from '@refinedev/core';
import { operations } from '#generated/operations';
import type { OperationId } from '#rules/contract';
import { mayCall } from '../api/may-call';
import { currentAccount } from './auth';

/** An action is an operation id. */
export const accessControlProvider: AccessControlProvider = {
  can: async ({ action }) => ({
    can: Object.hasOwn(operations, action) && mayCall(await currentAccount(), action as OperationId),
  }),
  options: { queryOptions: { staleTime: Infinity } },
};
