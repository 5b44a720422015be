// What answers the calls: a simulation, a real server, or a recording.
import { bypass, delay } from 'msw';
import { mocks } from '#generated/mocks';
import { TOKEN_HEADER } from '#rules/wire';
import { saveTabToken } from '../api/session';
import { REQUEST_TIMEOUT_MS, UPLOAD_TIMEOUT_MS } from '../constants';
import { createStore } from '../store';
import { isRow, mockOf, type Answer } from './call';
import { writeRecording, type RecordedCall } from './recording/file';
import { createRedactor } from './recording/redact';
import { createPlayer, startsSignedIn } from './recording/replay';
import { SHORT_LIMIT_MS } from './simulation/scenarios';
import { createSimulation } from './simulation/simulate';
import { database, login, progress, role, scenario, type Replay } from './storage';

/** Passes each call on to the real server, and hands it to `save` with its reply. Headers are never kept. */
function createRecorder(save: (call: RecordedCall) => Promise<unknown>): Answer {
  return async ({ id: operation, input }, request) => {
    const response = await fetch(bypass(request)).catch(() => Response.error());
    if (response.ok && !mockOf(operation).data) {
      await save({ operation, input, status: 200 });
      return response;
    }
    const body: unknown = await response
      .clone()
      .json()
      .catch(() => undefined);
    // Any other reply comes from the proxy, and means that the server could not be reached.
    if (isRow(body)) await save({ operation, input, status: response.status, body });
    return response;
  };
}

/** While `isShort` holds, the pages' own timers for calls and uploads run out in seconds, not minutes. */
function shortenTimeLimits(isShort: () => boolean) {
  const limit = (ms: number) =>
    [REQUEST_TIMEOUT_MS, UPLOAD_TIMEOUT_MS].includes(ms) && isShort() ? SHORT_LIMIT_MS : ms;
  const setTimer = window.setTimeout.bind(window);
  Object.assign(window, {
    setTimeout: (run: TimerHandler, ms = 0, ...rest: unknown[]) => setTimer(run, limit(ms), ...rest),
  });
}

export type Mode = { answer: Answer } & (
  { name: 'simulation' } | { name: 'recording'; server: string } | { name: 'replay'; file: Replay }
);

const redact = createRedactor();

export const recordedCount = createStore(await database.count('recorded'));

/** Redacted once more, for a secret that was in a text before it was known to be one. */
export const recordingFile = async () => writeRecording((await database.getAll('recorded')).map(redact));

function setTabLogin(isSignedIn: boolean) {
  if (isSignedIn) saveTabToken(mocks.getHeaderToken.example.token);
  else sessionStorage.removeItem(TOKEN_HEADER);
}

function simulation(): Mode {
  setTabLogin(login.get() === 'in');
  shortenTimeLimits(() => scenario.get() === 'timeout');
  const answer = createSimulation({
    settings: () => ({ role: role.get(), isSignedIn: login.get() === 'in', scenario: scenario.get() }),
    change(next) {
      if (next.role) role.set(next.role);
      if (next.scenario) scenario.set(next.scenario);
      if (next.isSignedIn !== undefined) login.set(next.isSignedIn ? 'in' : 'out');
    },
    load: (table) => database.get('tables', table),
    save: (table, rows) => database.put('tables', rows, table),
    wait: delay,
  });
  return { name: 'simulation', answer };
}

function recording(server: string): Mode {
  const answer = createRecorder(async (call) => {
    await database.add('recorded', redact(call));
    recordedCount.set(recordedCount.get() + 1);
  });
  return { name: 'recording', server, answer };
}

function replay(file: Replay): Mode {
  if (progress.get().length === 0) setTabLogin(startsSignedIn(file.calls));
  return { name: 'replay', file, answer: createPlayer(file.calls, progress) };
}

export async function startMode(): Promise<Mode> {
  const server = import.meta.env.VITE_RECORDED_SERVER as string | undefined;
  if (server) return recording(server);
  const file = await database.get('replay', 'file');
  return file ? replay(file) : simulation();
}
