import { startPostgres } from '../../scripts/lib/postgres.js';

/** One server for the whole project, in which each installation gets a database. */
export async function setup({ provide }) {
  const { url, stop } = await startPostgres();
  provide('postgresUrl', url);
  return stop;
}
