import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';

/** For `skipIf`. In CI nothing is skipped, so a test whose tool is missing fails. */
export const lacks = (...tools) =>
  !process.env.CI && tools.some((tool) => spawnSync(tool, ['-v'], { input: '' }).error);

/** Runs a command line, and throws with its output unless it succeeds. */
export function shell(command, cwd) {
  const { status, stdout, stderr } = spawnSync('sh', ['-ec', command], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${command} failed: ${stdout}${stderr}`);
  return stdout;
}

export const digestsOf = (content) => ({
  sha256: createHash('sha256').update(content).digest('hex'),
  sm3: createHash('sm3').update(content).digest('hex'),
});
