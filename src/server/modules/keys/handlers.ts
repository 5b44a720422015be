import type { Tx } from '../../db/database';
import type { Handlers } from '../../http/call';
import { importKey, successorsOf, type Keyring, type NewKeys } from '../../keyring';
import type { Uses } from '../../services';
import { requireOwnCommand } from './command-login';
import { replaceKeys } from './replace';
import { describeKeys } from './views';

export function keyHandlers(services: Uses<'db' | 'keyring' | 'workerId'>) {
  const { db, keyring } = services;
  const replacing = (choose: (current: Keyring) => NewKeys | Promise<NewKeys>) => async (tx: Tx) =>
    describeKeys(tx, await replaceKeys(tx, keyring, choose));

  return {
    async listSigningKeys({ caller }) {
      await requireOwnCommand(services, caller);
      return describeKeys(db);
    },

    async rotateSigningKey({ caller, body, commit }) {
      await requireOwnCommand(services, caller);
      const added = await commit(replacing((current) => successorsOf(current, body.purpose)));
      await keyring.refresh(db);
      return added;
    },

    async importSigningKey({ caller, body, commit }) {
      await requireOwnCommand(services, caller);
      const certificate = importKey(body);
      const added = await commit(replacing(() => ({ certificate })));
      await keyring.refresh(db);
      return added;
    },
  } satisfies Partial<Handlers>;
}
