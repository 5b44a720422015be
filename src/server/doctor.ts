// Examines an installation that is not running, and perhaps cannot. It migrates nothing and makes no key.
import { existsSync } from 'node:fs';
import { createCapturer } from '#capture';
import type { CheckupFinding } from '#generated/types';
import type { Config } from './config';
import { claimDataFolder } from './data-folder';
import { createLogger } from './logger';
import { checkDatabase, checkMachine, checkStore, examine, ok, warning } from './modules/operations';
import { PATHS, VERSION } from './paths';
import type { BlobStore } from './services';
import { stoppable, type OnStop } from './stoppable';
import { openBlobs, openDatabase } from './storage';

async function examineAll(config: Config, onStop: OnStop) {
  const folder = claimDataFolder(config.dataDir);
  onStop(() => folder.release());
  const { layout, wasSetUp } = folder;
  const scratchDir = layout.scratch;
  const capturer = createCapturer({
    ...config.capture,
    scratchDir,
    sampleDir: PATHS.sample,
    productVersion: VERSION,
  });
  onStop(() => capturer.close());

  let blobs: BlobStore | undefined;
  let contents: CheckupFinding[] = [];
  const findings = [
    ...(await checkMachine({ config, capturer, scratchDir })),
    await checkStore(async () => (blobs = await openBlobs(config, layout))),
    await examine('database', 'Mend that, and run `yinzheng doctor` again.', async () => {
      if (!config.databaseUrl && !wasSetUp && !existsSync(layout.database))
        return warning('There is no database yet.', 'The first `yinzheng serve` makes it.');
      const database = await openDatabase(config, layout, wasSetUp, createLogger('silent'), () =>
        Promise.resolve(),
      );
      onStop(() => database.close());
      contents = await checkDatabase({ config, blobs, db: database.db, isStopped: !config.databaseUrl });
      return ok('It can be opened.');
    }),
  ];
  return { findings: [...findings, ...contents] };
}

export async function examineStopped(config: Config) {
  const { findings, stop } = await stoppable((onStop) => examineAll(config, onStop));
  await stop();
  return findings;
}
