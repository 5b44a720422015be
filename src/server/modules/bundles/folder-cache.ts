// Someone who looks at pages asks for one after another. What they are drawn from stays on disk meanwhile.
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Uses } from '../../services';
import { MINUTE } from '../../time';

const KEPT_MS = 5 * MINUTE;
const MOST_IDLE = 6;

interface Entry {
  folder: Promise<string>;
  made: Promise<unknown>;
  users: number;
  timer?: NodeJS.Timeout;
}

export function createFolderCache({ scratchDir }: Uses<'scratchDir'>) {
  const entries = new Map<string, Entry>();

  function drop(key: string) {
    const entry = entries.get(key);
    if (!entry || entry.users > 0) return;
    clearTimeout(entry.timer);
    entries.delete(key);
    // The next start empties the scratch folder in any case.
    entry.folder.then((folder) => rm(folder, { recursive: true, force: true })).catch(() => undefined);
  }

  /** `fill` runs once for a key, which must stand for all that it reads. The folder lasts at least until `use` ends. */
  return async function withCached<Made, Result>(
    key: string,
    fill: (folder: string) => Promise<Made>,
    use: (made: Made) => Result | Promise<Result>,
  ): Promise<Result> {
    const folder = entries.get(key)?.folder ?? mkdtemp(join(scratchDir, 'pages-'));
    const entry = entries.get(key) ?? { folder, made: folder.then(fill), users: 0 };
    entries.delete(key);
    entries.set(key, entry);
    entry.users++;
    let isMade = false;
    try {
      const made = (await entry.made) as Made;
      isMade = true;
      return await use(made);
    } finally {
      entry.users--;
      clearTimeout(entry.timer);
      entry.timer = setTimeout(() => drop(key), KEPT_MS).unref();
      (isMade ? [...entries.keys()].slice(0, -MOST_IDLE) : [key]).forEach(drop);
    }
  };
}

export type WithCache = { cache: ReturnType<typeof createFolderCache> };
