// Runs a command with TEST_DATABASE_URL naming a new PostgreSQL server on loopback, which is removed afterwards.
import { startPostgres } from './lib/postgres.js';
import { run } from './lib/project.js';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres();
process.exitCode = await run(command, args, { env: { TEST_DATABASE_URL: postgres.url } });
await postgres.stop();
