import { PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { isCopy, markOriginal } from '../copy-mark';
import type { DataLayout } from '../data-folder';
import { transact } from '../db/database';
import { signedLog } from '../modules/log';
import { alertOperators } from '../modules/notifications';
import type { Uses } from '../services';
import type { OnStop } from '../stoppable';
import { reopenLog } from './reopen';

const COPIED = {
  zh: '此数据目录是复制而来的，或已移到另一块磁盘。为避免同一日志出现两份历史，已启用新日志 {origin}。已有证据不受影响。请重新发布信任文件，并把新的日志公钥交给见证方。',
  en: 'This data folder is a copy, or was moved to another disk. So that no log gets two histories, the new log {origin} has started. Earlier evidence is not affected. Publish the trust file again, and give witnesses the new log key.',
};

/** For an embedded database, before anything is signed. Returns the new origin, if it is a copy. */
export async function reopenIfCopy(
  { db, keyring, logger }: Uses<'db' | 'keyring' | 'logger'>,
  layout: DataLayout,
  onStop: OnStop,
) {
  let origin: string | undefined;
  if (await isCopy(layout, (await signedLog({ db, keyring })).createdAt)) {
    origin = await transact(db, (tx) => reopenLog(tx, keyring));
    await keyring.refresh(db);
    logger.warn(fill(COPIED, { origin }).en);
  }
  // On a full disk, evidence must still be readable. The mark that stays errs towards another new log.
  const mark = () =>
    markOriginal(layout).catch((err: unknown) => logger.warn({ err }, 'The data folder was not marked'));
  await mark();
  // Again at the end, for a copy that was made in between.
  onStop(mark);
  return origin;
}

export const announceCopy = (services: Uses<'db' | 'jobs'>, origin: string) =>
  transact(services.db, (tx) =>
    alertOperators(services, tx, fill(COPIED, { origin }), PAGES.adminIndependence),
  );
