import type { Tx } from '../db/database';
import { StartupError } from '../startup-error';
import { listForeignKeys, listTables, query, useNeutralText } from './catalogue';
import type { Head, RowPage } from './format';

/**
 * Readies freshly migrated tables for rows in any order. It needs only their owner's rights.
 * `finish` puts the foreign keys back, which checks every one of them.
 */
export async function startLoading(tx: Tx) {
  await useNeutralText(tx);
  const tables = await listTables(tx);
  const foreignKeys = await listForeignKeys(tx);
  for (const { table, name } of foreignKeys) await query(tx, `alter table ${table} drop constraint ${name}`);
  for (const { name } of tables) {
    await query(tx, `alter table ${name} disable trigger user`);
    // Rows that a migration put there are in the backup too.
    await query(tx, `delete from only ${name}`);
  }

  return {
    async add({ table, columns, rows }: RowPage) {
      const target = tables.find(({ name }) => name === table);
      if (target?.columns.join() !== columns.join())
        throw new StartupError(`The backup's table ${table} is not as Yinzheng's migrations make it.`);
      const values = target.types.map((type, index) => `(item ->> ${index})::${type}`);
      await query(
        tx,
        `insert into ${target.name} (${target.columns.join()}) overriding system value
         select ${values.join()} from jsonb_array_elements($1::text::jsonb) as item`,
        [JSON.stringify(rows)],
      );
    },

    async finish({ sequences }: Head) {
      for (const { name, value } of sequences)
        await query(tx, 'select setval($1::text::regclass, $2::text::bigint)', [name, value]);
      for (const { name } of tables) {
        await query(tx, `alter table ${name} enable trigger user`);
        await query(tx, `analyze ${name}`);
      }
      for (const { table, name, definition } of foreignKeys)
        await query(tx, `alter table ${table} add constraint ${name} ${definition}`);
    },
  };
}
