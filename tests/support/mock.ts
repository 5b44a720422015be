import { join } from 'node:path';
import { getResponse } from 'msw';
import { vi } from 'vitest';
import { ROOT } from '../../scripts/lib/project.js';
import { createHandlers } from '../../src/web/mocks/handlers';
import { createSimulation } from '../../src/web/mocks/simulation/simulate';
import { spawnNode } from './bin';
import { assertFollowsContract, OPERATIONS } from './contract';

const BASE = 'http://127.0.0.1';

function requestFor(id, input) {
  const { method, path, request, accepts } = OPERATIONS[id];
  const url = new URL(BASE + path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(input[name])));
  const body = {};
  for (const [name, value] of Object.entries(input)) {
    if (name in request.query.properties) url.searchParams.set(name, value);
    else if (!(name in request.path.properties)) body[name] = value;
  }
  if (!request.body) return new Request(url, { method });
  if (!accepts.includes('application/json'))
    return new Request(url, { method, body: new URLSearchParams(body) });
  return new Request(url, {
    method,
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  });
}

/** Calls msw's handlers with no network, and checks every reply against the contract. */
export function mockClient(answer) {
  const handlers = createHandlers(BASE, answer);

  async function send(id, input = {}) {
    const request = requestFor(id, input);
    // msw would parse every path for every request. Those of another method or last word cannot match.
    const last = new URL(request.url).pathname.split('/').at(-1);
    const near = handlers.filter(
      ({ info }) => info.method === request.method && (info.path.endsWith(last) || /:\w+$/.test(info.path)),
    );
    const response = await getResponse(near, request);
    const type = response.headers.get('content-type');
    const body = type === 'application/json' ? await response.json() : undefined;
    assertFollowsContract(id, response.status, type, body);
    return { status: response.status, type, body, response };
  }

  async function call(id, input) {
    const { status, body } = await send(id, input);
    if (status !== 200) throw new Error(`${id} answered ${JSON.stringify(body)}`);
    return body.data;
  }

  return { send, call };
}

/** The simulation, with its rows in memory. It notes how long it would wait, and does not. */
export function simulated(given = {}) {
  const settings = { role: 'holder', isSignedIn: true, scenario: 'normal', ...given };
  const [tables, waits, answered] = [new Map(), [], []];
  const answer = createSimulation({
    settings: () => ({ ...settings }),
    change: (next) => Object.assign(settings, next),
    load: async (table) => tables.get(table),
    save: async (table, rows) => tables.set(table, structuredClone(rows)),
    wait: async (ms) => void waits.push(ms),
  });
  const client = mockClient((call) => {
    answered.push(call.id);
    return answer(call);
  });
  return { ...client, settings, tables, waits, answered };
}

let stopServing;

/** Runs `npm run mock` on a free port, and resolves to its address. Vite allows one at a time, so the last one ends. */
export async function serveMocks(...args) {
  await stopServing?.();
  const script = join(ROOT, 'scripts/mock.js');
  const { output, child, stop } = spawnNode([script, '--port', '0', ...args], {
    NO_COLOR: '1',
    NODE_ENV: 'development',
  });
  stopServing = stop;
  const address = () => /Local:\s+(\S+)\//.exec(output.stdout)?.[1];
  await vi.waitUntil(() => address() || child.exitCode !== null, { timeout: 90_000 });
  if (!address()) throw new Error(`Mock mode did not start: ${output.stderr}`);
  return address();
}

/** Opens the panel, does something in it, and closes it unless the page has loaded anew. */
export async function inPanel(page, act) {
  const panel = page.getByRole('complementary', { name: 'Mock panel' });
  await panel.locator('summary').press('Enter');
  const result = await act(panel);
  if (await panel.locator('details[open]').count()) await panel.locator('summary').press('Escape');
  return result;
}

export const pickScenario = (page, scenario) =>
  inPanel(page, (panel) => panel.getByLabel('Scenario').selectOption(scenario));

/** For a control that makes the page load anew. */
export const reloadFromPanel = (page, act) =>
  inPanel(page, (panel) => Promise.all([page.waitForEvent('load'), act(panel)]));

export const pickRole = (page, role) =>
  reloadFromPanel(page, (panel) => panel.getByLabel('Role').selectOption(role));
