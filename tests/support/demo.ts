import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { DEMO_LOGINS, DEMO_PASSWORD } from '../../demo/samples';
import { ROOT } from '../../scripts/lib/project.js';
import { spawnNode } from './bin';
import { createClient } from './client';

export const spawnDemo = (folder, env = {}) =>
  spawnNode([join(ROOT, 'scripts/demo.js'), '--data', folder, '--port', '0'], env);

export const demoLoginOf = (role) => ({ loginName: DEMO_LOGINS[role], password: DEMO_PASSWORD });

/** `npm run demo`, once its samples are made. `helperUrl` is where its simulators and sample site are. */
export async function startDemo(folder, env) {
  const demo = spawnDemo(folder, env);
  await vi.waitUntil(() => demo.output.stdout.includes('Data folder') || demo.child.exitCode !== null, {
    timeout: 600_000,
  });
  expect(demo.child.exitCode, demo.output.stderr).toBeNull();
  const [url, helperUrl] = demo.output.stdout.match(/http:\S+(?=\/)/g);
  const visitor = createClient(url);

  async function signInAs(role) {
    const { token, account } = await visitor.call('signIn', demoLoginOf(role));
    return { ...createClient(url, { 'x-auth-token': token }), account };
  }

  return { ...demo, url, helperUrl, visitor, signInAs, holder: await signInAs('holder') };
}
