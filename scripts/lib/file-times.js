import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * A Vitest reporter that saves each file's seconds, longest first.
 * Vitest's own reports leave out a file's top level, which is where it starts its servers.
 * @param {string} path
 * @returns {import('vitest/node').Reporter}
 */
export const fileTimes = (path) => ({
  onTestRunEnd(files) {
    const lines = files
      .map((file) => ({ file, ...file.diagnostic() }))
      .sort((a, b) => b.collectDuration + b.duration - a.collectDuration - a.duration)
      .map(({ file, collectDuration, duration }) => [
        ...[collectDuration + duration, collectDuration].map((ms) => (ms / 1000).toFixed(1)),
        ...[file.state(), file.project.name, file.relativeModuleId],
      ]);
    mkdirSync(dirname(path), { recursive: true });
    const table = [['seconds', 'set-up', 'result', 'project', 'file'], ...lines];
    writeFileSync(path, table.map((line) => `${line.join('\t')}\n`).join(''));
  },
});
