import { advisoryLock, type Tx } from '../../db/database';
import { newBareKey, PURPOSES, type Keyring, type NewKeys } from '../../keyring';
import { ensureLog, signHead } from '../log';

/** Retires the log's key, which signs nothing here, and returns the id of the key of the new origin. */
export async function openNewLog(tx: Tx, keyring: Keyring, successor = newBareKey()) {
  const log = await keyring.replace(tx, 'log', successor);
  await ensureLog({ db: tx, keyring: { ...keyring, log } });
  return log.id;
}

/** Returns the ids of the new keys. `choose` sees the current ones. */
export async function replaceKeys(
  tx: Tx,
  keyring: Keyring,
  choose: (current: Keyring) => NewKeys | Promise<NewKeys>,
) {
  await advisoryLock(tx, 'replacing keys');
  await keyring.refresh(tx);
  const { log, ...others } = await choose(keyring);
  const ids: string[] = [];
  if (log) {
    // This takes the head's lock, so nothing is added between the last checkpoint and the key's retirement.
    await signHead({ db: tx, keyring });
    ids.push(await openNewLog(tx, keyring, log));
  }
  for (const purpose of PURPOSES) {
    const successor = purpose !== 'log' && others[purpose];
    if (successor) ids.push((await keyring.replace(tx, purpose, successor)).id);
  }
  return ids;
}
