import fs, { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, type Extension } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Database } from '../db/database';
import { renameDurably, syncFolder, syncPath } from '../durable-files';
import { PATHS } from '../paths';

interface EmscriptenStream {
  nfd?: number;
  node: unknown;
}

interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

type PreRun = (module: { NODEFS: NodeFileSystem }) => void;

const giveNodeFsAnFsync: PreRun = ({ NODEFS }) => {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    else if (process.platform !== 'win32') {
      const folder = fs.openSync(NODEFS.realPath(node), 'r');
      fs.fsyncSync(folder);
      fs.closeSync(folder);
    }
    return 0;
  };
};

// PGlite never syncs by itself. This reaches into its file system, and a test checks that it still works.
const durability: Extension = {
  name: 'durability',
  setup: (_pg, options: { preRun?: PreRun[] }) =>
    Promise.resolve({
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), giveNodeFsAnFsync] },
    }),
};

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'min_wal_size=32MB', 'max_wal_size=128MB'].flatMap((setting) => [
    '-c',
    setting,
  ]),
];

/** Made elsewhere and moved in, so that a crash cannot leave half a database under the real name. */
async function createCluster(folder: string, scratchDir: string) {
  const draft = join(scratchDir, 'database');
  await (await PGlite.create(draft)).close();
  for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    await (entry.isDirectory() ? syncFolder(path) : syncPath(path, 'r+'));
  }
  await syncFolder(draft);
  await renameDurably(draft, folder);
}

export async function openPglite(folder: string, scratchDir: string): Promise<Database> {
  if (!existsSync(folder)) await createCluster(folder, scratchDir);
  const client = await PGlite.create(folder, { startParams: START_PARAMS, extensions: { durability } });
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, { migrationsFolder: PATHS.migrations });
  return {
    db,
    raw: {
      // Only `exec` takes several statements, and only `query` takes values.
      executeSql: async (text, values) =>
        values?.length
          ? client.query(text, values)
          : { rows: (await client.exec(text)).flatMap(({ rows }) => rows) },
    },
    async maintain() {
      await client.exec('VACUUM ANALYZE');
      await client.exec('CHECKPOINT');
    },
    close: () => client.close(),
  };
}
