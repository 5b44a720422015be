import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import { credentialOf } from '../accounts';

const NOT_OWN_COMMAND = {
  status: 403,
  code: '403901',
  zh: '密钥与备份只能在服务器上用 `yinzheng` 命令管理。',
  en: 'Only the `yinzheng` command, on the server, manages keys and backups.',
};

/** Whoever holds this login can read the data folder anyway. An operator's password must not be worth the keys. */
export async function requireOwnCommand({ db, workerId }: Uses<'db' | 'workerId'>, caller: Caller) {
  const { kind, name } = await credentialOf(db, caller);
  if (kind !== 'command' || name !== workerId) throw new ApiError(NOT_OWN_COMMAND);
}
