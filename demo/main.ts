// `npm run demo`: the real platform on a data folder of its own, with samples and simulated providers.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setDictionaryEntries } from '#generated/sdk/index';
import { NO_SETTINGS } from '../src/server/config';
import { claimDataFolder } from '../src/server/data-folder';
import { readConfig, startServer, StartupError } from '../src/server/index';
import { errorCode } from '../src/server/startup-error';
import { clientOf, dataOf } from './calls';
import { addSamples, COLLEAGUES, DEMO_LOGINS, DEMO_PASSWORD } from './samples';
import { startSimulators } from './simulators/index';
import { randomSecret } from './simulators/world';
import { addDemoPages } from './site';

/** Marks a folder as the demo's, which is the only kind that it opens or empties. */
const MARK = 'demo.json';

interface Mark {
  /** Kept, because bindings and webhooks name the simulators' address. */
  simulatorPort?: number;
  hasSamples?: boolean;
}

function readMark(folder: string): Mark {
  const path = join(folder, MARK);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as Mark;
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new StartupError(`${folder} is not a demo's folder, so the demo leaves it alone.`);
  return {};
}

async function main(onStop: (step: () => Promise<unknown>) => void) {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '8643' },
      data: { type: 'string', default: '.demo' },
      reset: { type: 'boolean' },
    },
  });
  const folder = resolve(values.data);
  const mark = readMark(folder);
  const isFresh = values.reset ?? !mark.hasSamples;
  const dataDir = join(folder, 'data');
  // Refuses a folder that a running demo holds, before anything in it is touched.
  if (existsSync(dataDir)) claimDataFolder(dataDir).release();
  if (isFresh) rmSync(dataDir, { recursive: true, force: true });

  const facts = { platformUrl: '', bridgeSecret: randomSecret() };
  const simulators = await startSimulators(isFresh ? 0 : mark.simulatorPort, (app, world) =>
    addDemoPages(app, world, facts),
  );
  onStop(simulators.close);
  const { host, port } = new URL(simulators.url);
  const saveMark = (hasSamples: boolean) =>
    writeFileSync(
      join(folder, MARK),
      JSON.stringify({ simulatorPort: Number(port), hasSamples } satisfies Mark),
    );
  mkdirSync(folder, { recursive: true });
  saveMark(!isFresh);

  // The user's own settings could point at real data.
  const config = readConfig({
    ...NO_SETTINGS,
    YINZHENG_DATA: dataDir,
    YINZHENG_PORT: values.port,
    YINZHENG_ALLOW_HOSTS: host,
    YINZHENG_PLATFORM_NAME: '印证演示 Yinzheng demo',
  });
  const fixedNotice = `演示环境，勿存真实证据 · A demo, not for real evidence · 短信与示例 SMS and samples: ${simulators.url}/`;
  const { url, token, stop } = await startServer(config, { fixedNotice });
  onStop(stop);
  facts.platformUrl = url;

  const operator = clientOf(url, token);
  const entries = Object.entries({ ...simulators.entries, bridgeSecret: facts.bridgeSecret }).map(
    ([key, value]) => ({ key, value }),
  );
  await dataOf(setDictionaryEntries({ client: operator, body: { entries } }));
  if (isFresh) {
    console.error('Making the samples…');
    await addSamples({ url, operator, simulators, canCapture: config.capture.chromiumPath !== undefined });
    saveMark(true);
  }

  console.log(`The demo is running at ${url}/`);
  console.log(`SMS codes, e-mail and pages to capture: ${simulators.url}/`);
  for (const [role, login] of Object.entries(DEMO_LOGINS)) console.log(`  ${role.padEnd(12)}${login}`);
  console.log(`The offices' other staff: ${Object.keys(COLLEAGUES).join(', ')}`);
  console.log(`Every password: ${DEMO_PASSWORD}`);
  console.log(`Data folder: ${folder} (\`npm run demo -- --reset\` starts afresh)`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
}

const steps: (() => Promise<unknown>)[] = [];
try {
  await main((step) => steps.unshift(step));
} catch (error) {
  console.error(error instanceof StartupError || errorCode(error) ? (error as Error).message : error);
  process.exitCode = 1;
}
// npm and the terminal both pass Ctrl-C on, and the second must not cut the shutdown short.
process.on('SIGINT', () => undefined);
for (const step of steps) await step();
process.exit();
