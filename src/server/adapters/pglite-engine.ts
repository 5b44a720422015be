// The only file that reaches into PGlite's internals.
import fs from 'node:fs';
import { PGlite, type Extension } from '@electric-sql/pglite';

interface EmscriptenStream {
  nfd?: number;
  node: unknown;
}

interface NodeFileSystem {
  realPath(node: unknown): string;
  /** Turns Node's errors into the `errno` that PostgreSQL understands. */
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

type PreRun = (module: { NODEFS: NodeFileSystem }) => void;

const giveNodeFsAnFsync: PreRun = ({ NODEFS }) => {
  function sync({ nfd, node }: EmscriptenStream) {
    if (nfd !== undefined) return fs.fsyncSync(nfd);
    if (process.platform === 'win32') return;
    const folder = fs.openSync(NODEFS.realPath(node), 'r');
    try {
      fs.fsyncSync(folder);
    } finally {
      fs.closeSync(folder);
    }
  }
  NODEFS.stream_ops.fsync = (stream) => {
    NODEFS.tryFSOperation(() => sync(stream));
    return 0;
  };
};

// PGlite never syncs by itself.
const durability: Extension = {
  name: 'durability',
  setup: (_pg, options: { preRun?: PreRun[] }) =>
    Promise.resolve({
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), giveNodeFsAnFsync] },
    }),
};

const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'min_wal_size=32MB', 'max_wal_size=128MB'];
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** The status with which PostgreSQL leaves its main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

/** Called when PostgreSQL has crashed. It must not return, because only a new start can recover. */
export type OnCrash = (reason: string) => never;

/** PGlite swallows a crash, then spins for ever or answers as if the statement had run. */
function watchForCrash({ Module: engine }: PGlite, crashed: (thrown: unknown) => never) {
  const step = engine._PostgresMainLoopOnce;
  engine._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (thrown) {
      if ((thrown as { status?: number }).status === SQL_ERROR_STATUS) throw thrown;
      crashed(thrown);
    }
  };
}

/** PGlite with durable commits, and with PostgreSQL's own reason when it fails. */
export async function startEngine(folder: string, onCrash: OnCrash): Promise<PGlite> {
  let lastWords: string | undefined;
  const reasonFor = (thrown: unknown) => lastWords ?? (thrown as { message?: string }).message ?? 'unknown';
  const client = await PGlite.create(folder, {
    startParams: START_PARAMS,
    extensions: { durability },
    onStderr(line) {
      lastWords = /^[^"]*\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
  }).catch((thrown: unknown) => {
    throw new Error(reasonFor(thrown));
  });
  watchForCrash(client, (thrown) => onCrash(reasonFor(thrown)));
  return client;
}
