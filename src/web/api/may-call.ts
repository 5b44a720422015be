import { operations } from '#generated/operations';
import type { Account } from '#generated/types';
import type { OperationId } from '#rules/contract';

/** What the contract says of this account and that operation. The server checks again. */
export function mayCall(account: Account | undefined, id: OperationId): boolean {
  const { roles, inPerson } = operations[id];
  return roles.some((role) => role === account?.role) && !(inPerson && account?.signedInAs);
}
