// Accounts and sealed captures, written by SQL. Their log is a real tree, which the server then extends and signs.
import { createHash } from 'node:crypto';
import { tokenOf } from './api';

export type Sql = <Row>(text: string) => Promise<Row[]>;

export const USERS = 100;

/** User 0 holds every second record. reads.ts says how many of those have each term. */
export const TERMS = {
  rare: 'zephyr-lamp',
  rareChinese: '赝品',
  common: 'shop.example',
  commonChinese: '合同',
  middling: 'clearance',
  frequent: 'site12',
  wholeLink: 'https://site28.test/item/79174162',
  oneCharacter: '赝',
};
export const RARE_COUNT = 10;

export const digestOfRecord = (number: number) => createHash('sha256').update(`file ${number}`).digest('hex');

export async function addUsers(sql: Sql) {
  const users = Array.from({ length: USERS + 1 }, (_, user) => `('user${user}', '${tokenOf(user)}')`);
  await sql(`
    with given (name, token) as (values ${users.join()}),
    made as (
      insert into accounts (platform_id, role, login_name, display_name, verified_name, invitation_code, created_at)
      select 'default', 'holder', name, name, name, name, now() from given returning id, login_name)
    insert into credentials (account_id, platform_id, kind, token_hash, created_at, proven_at)
    select id, 'default', 'login', encode(sha256(token::bytea), 'hex'), now(), now()
    from made join given on name = login_name`);
}

const hexOf = (text: string) => `encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`;

/** Ten characters out of 2,500, the first of which are by far the most frequent. */
const TITLE = Array(10).fill('chr(19968 + (2500 * random() ^ 3)::int)').join(' || ');

const attestations = (count: number, firstEntry: number, isOneFirm: boolean) => `
  insert into attestations (id, no, platform_id, account_id, actor_id, person_id, holder_name, holder_verified,
    actor_name, request_address, type, method, source, name, labels, status, outcome, bytes, created_at,
    sealed_at, manifest, manifest_sha256, log_entry_id, custody_length, custody_hash, custody_logged,
    is_indexed, is_read)
  select gen_random_uuid(), no, 'default', owner, owner, owner, 'user', true,
    'user', '192.0.2.1', 'web', 'statedDigest', source, name, labels, 'collected', 'complete', 1000000, at,
    at, manifest, ${hexOf('manifest')}, ${firstEntry} + n, 0, repeat('0', 64), true, true, true
  from (
    select n, no, replace(model.manifest, model_no, no) as manifest,
      users[case when ${isOneFirm} or n % 2 = 0 then 1 else 2 + n / 2 % ${USERS} end] as owner,
      now() - interval '365 days' * (1 - n::float / ${count}) as at,
      'https://' || case when n % 10 = 0 then '${TERMS.common}' else 'site' || n % 997 || '.test' end || '/' ||
        case when n % ${count / RARE_COUNT} = 2 then '${TERMS.rare}' when n % 400 = 6 then '${TERMS.middling}'
        else 'item' end || '/' || n::bigint * 7919 % 100000007 as source,
      ${TITLE} || case when n % ${count / RARE_COUNT} = 4 then '${TERMS.rareChinese}'
        when n % 10 = 8 then '${TERMS.commonChinese}' else '' end as name,
      case when n % 100 < 2 then array['case ' || n / 100 % 30] else '{}' end as labels
    from (
      select n, 'YZ-' || substr(h, 1, 5) || '-' || substr(h, 6, 5) || '-' || substr(h, 11, 5) || '-' || substr(h, 16, 5) as no
      from generate_series(0, ${count - 1}) n, upper(md5(n::text)) h offset 0) numbered,
      (select manifest, no as model_no from attestations limit 1) model,
      (select array_agg(id order by substr(login_name, 5)::int) as users from accounts where role = 'holder') owners
    offset 0) drafts`;

async function growLog(sql: Sql, size: number, count: number, firstEntry: number) {
  await sql(`
    insert into log_entries (id, digest, log_id, index, entered_at) overriding system value
    select log_entry_id, manifest_sha256, (select id from logs), log_entry_id - ${firstEntry} + ${size}, sealed_at
    from attestations where log_entry_id >= ${firstEntry}`);
  await sql(`select setval(pg_get_serial_sequence('log_entries', 'id'), ${firstEntry + count})`);
  await sql(`
    insert into log_nodes (log_id, level, index, hash)
    select log_id, 0, index, sha256(decode('00' || digest, 'hex')) from log_entries where index >= ${size}`);
  for (let level = 1; 2 ** level <= size + count; level++) {
    await sql(`
      insert into log_nodes (log_id, level, index, hash)
      select log_id, ${level}, index / 2, sha256('\\x01'::bytea || string_agg(hash, '' order by index))
      from log_nodes
      where log_id = (select id from logs) and level = ${level - 1} and index >= ${2 * Math.floor(size / 2 ** level)}
      group by log_id, index / 2 having count(*) = 2`);
  }
  await sql(`update logs set size = ${size + count}`);
}

/**
 * Needs one connection, a stopped server, and one sealed record as the model of the manifests.
 * With `addTexts`, user 0 holds all the records.
 */
export async function addRecords(
  sql: Sql,
  count: number,
  addTexts?: (sql: Sql, ids: string[]) => Promise<void>,
) {
  const [{ size, firstEntry } = { size: 0, firstEntry: 1 }] = await sql<{ size: number; firstEntry: number }>(
    'select size::int, (select max(id)::int + 1 from log_entries) as "firstEntry" from logs',
  );
  // Building the indexes afterwards is many times faster, and so is leaving foreign keys unchecked.
  const indexes = await sql<{ name: string; definition: string }>(`
    select indexname as name, indexdef as definition from pg_indexes
    where tablename in ('attestations', 'files', 'passages') and indexname not in (select conname from pg_constraint)`);
  for (const { name } of indexes) await sql(`drop index "${name}"`);
  await sql('set session_replication_role = replica');
  await sql("set maintenance_work_mem = '512MB'");
  await sql('select setseed(0)');

  await sql(attestations(count, firstEntry, addTexts !== undefined));
  const loaded = `from attestations where log_entry_id >= ${firstEntry}`;
  await sql(`
    insert into files (platform_id, account_id, actor_id, attestation_id, name, media_type, role, position, bytes,
      sha256, sm3, created_at, stored_at)
    select platform_id, account_id, actor_id, id, 'page.png', 'image/png', 'original', 0, bytes,
      ${hexOf(`'file ' || log_entry_id - ${firstEntry}`)}, ${hexOf('no')}, created_at, created_at ${loaded}`);
  await sql(`
    insert into timestamps (attestation_id, authority, independent, time, response, chain_pem)
    select id, 'none', false, sealed_at, '', '' ${loaded} order by id`);
  await sql(`
    insert into passages (attestation_id, position, account_id, text, folded)
    select id, 0, account_id, notes, lower(notes)
    from (select id, account_id, concat_ws(' | ', name, labels[1], source, no) as notes ${loaded}) noted`);
  if (addTexts)
    await addTexts(
      sql,
      (await sql<{ id: string }>(`select id ${loaded} order by log_entry_id`)).map(({ id }) => id),
    );
  await growLog(sql, size, count, firstEntry);

  for (const { definition } of indexes) await sql(definition);
  await sql('alter index passages_searched alter column 1 set statistics 0');
  await sql('reset all');
  await sql('vacuum analyze');
  await sql('checkpoint');
}
