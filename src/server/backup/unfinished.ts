// A restore marks its data folder and its database, which other machines may share, until it is whole.
import { existsSync } from 'node:fs';
import type { DataLayout } from '../data-folder';
import type { Tx } from '../db/database';
import { StartupError } from '../startup-error';
import { query } from './catalogue';

const MARK = 'yinzheng_unfinished_restore';

const unfinished = (where: string) =>
  new StartupError(`A restore into this ${where} did not finish. Run \`yinzheng restore\` again.`);

export const isMarked = async (tx: Tx) =>
  (await query(tx, `select 1 from pg_namespace where nspname = '${MARK}'`)).length > 0;

export const mark = (tx: Tx) => query(tx, `create schema if not exists ${MARK}`);
export const unmark = (tx: Tx) => query(tx, `drop schema ${MARK}`);

export async function refuseUnfinishedDatabase(tx: Tx) {
  if (await isMarked(tx)) throw unfinished('database');
}

export function refuseUnfinishedFolder({ restoring }: DataLayout) {
  if (existsSync(restoring)) throw unfinished('data folder');
}
