// The only file that reaches into PGlite's internals.
import fs from 'node:fs';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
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

const addFsync: PreRun = ({ NODEFS }) => {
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
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), addFsync] },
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

/** Long enough for the statements of an ordinary request. */
const SLICE_MS = 50;

/**
 * PGlite runs on the server's own thread and never waits for I/O, so a loop of statements would block every
 * request and signal until it ended. This lets them run between statements and transactions, though not within one.
 */
function shareThread(client: PGlite) {
  let sliceEndsAt: number | undefined;

  async function yieldIfDue() {
    if (sliceEndsAt !== undefined && performance.now() > sliceEndsAt) {
      sliceEndsAt = undefined;
      await yieldToEventLoop();
    }
    if (sliceEndsAt !== undefined) return;
    sliceEndsAt = performance.now() + SLICE_MS;
    setImmediate(() => (sliceEndsAt = undefined));
  }

  const [query, transaction] = [client.query.bind(client), client.transaction.bind(client)];
  client.query = (...args) => yieldIfDue().then(() => query(...args));
  client.transaction = (work) => yieldIfDue().then(() => transaction(work));
}

/** PGlite with durable commits, and with PostgreSQL's own reason when it fails. */
export async function startEngine(folder: string, onCrash: OnCrash): Promise<PGlite> {
  let lastFatalMessage: string | undefined;
  const reasonFor = (thrown: unknown) =>
    lastFatalMessage ?? (thrown as { message?: string }).message ?? 'unknown';
  const client = await PGlite.create(folder, {
    startParams: START_PARAMS,
    extensions: { durability },
    onStderr(line) {
      lastFatalMessage = /^[^"]*\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastFatalMessage;
      return false;
    },
  }).catch((thrown: unknown) => {
    throw new Error(reasonFor(thrown));
  });
  watchForCrash(client, (thrown) => onCrash(reasonFor(thrown)));
  shareThread(client);
  return client;
}
