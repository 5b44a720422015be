import { copyFile, stat } from 'node:fs/promises';
import { extension } from 'mime-types';
import { oneLine } from '../shared/warnings';
import { numbered } from '../shared/files';
import type { Run } from './run';

interface Origin {
  url: string;
  originalName: string;
  mediaType: string;
  /** The page showed it in a viewer. */
  embedded?: true;
}

/** Makes a file of the site's one of the capture's files. */
export async function addDownload(run: Run, source: string, { url, embedded, ...file }: Origin) {
  const name = numbered('download', run.downloads.length, extension(file.mediaType) || 'bin');
  const path = run.workspace.pathOf(name);
  await copyFile(source, path);
  const { size: bytes } = await stat(path);
  run.workspace.add({ name, role: 'download', ...file });
  run.downloads.push({ file: name, name: file.originalName, url: oneLine(url, 8192), bytes, embedded });
  return { path, bytes };
}
