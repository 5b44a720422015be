// Runs the verifier on what was chosen, and reads single files again for showing.
import { verifyDownload, type Checked, type NamedReport, type SourceItem, type Trust } from '#proof';
import { createDigester } from '../../digests';
import type { Chosen } from './sources';

/** A browser can keep a Blob on disk, so a long video is handed over in parts of this size. */
const PART_BYTES = 16 * 1024 * 1024;

export interface Examined {
  /** Several chosen packages are summed up as one. */
  results: Checked[];
  hasTrust: boolean;
  /** Rejects unless the bytes still have this digest, because a file on disk can change after the check. */
  load: (sha256: string) => Promise<Blob>;
}

async function readAgain(item: SourceItem | undefined, sha256: string): Promise<Blob> {
  const digester = await createDigester();
  const parts: Blob[] = [];
  let [chunks, bytes] = [[] as Uint8Array<ArrayBuffer>[], 0];
  const sink = new WritableStream<Uint8Array>({
    async write(chunk) {
      await digester.update(chunk);
      chunks.push(chunk.slice());
      if ((bytes += chunk.length) < PART_BYTES) return;
      parts.push(new Blob(chunks));
      [chunks, bytes] = [[], 0];
    },
  });
  const isWhole = await item?.pipeTo(sink);
  if (!isWhole || (await digester.finish()).sha256 !== sha256) throw new Error('It is not what was checked');
  return new Blob([...parts, ...chunks], { type: 'application/octet-stream' });
}

/** `onProgress` answers false once the user has chosen something else. */
export async function examine(
  chosen: Chosen[],
  trust: Trust | undefined,
  onProgress: (fraction: number) => boolean = () => true,
): Promise<Examined> {
  const items = new Map<string, SourceItem>();
  const results: Checked[] = [];
  const reports: NamedReport[] = [];
  const unchecked: string[] = [];
  for (const [done, { name, source }] of chosen.entries()) {
    if (!onProgress(done / chosen.length)) break;
    const checked = await verifyDownload(source, {
      trust,
      createDigester,
      onProgress: (read, total) => onProgress((done + read / (total || 1)) / chosen.length),
      onRead: (sha256, item) => items.set(sha256, item),
    });
    if (checked.kind === 'bundle' || chosen.length === 1) results.push(checked);
    else if (checked.kind === 'package') reports.push({ ...checked.report, name });
    else {
      reports.push(...checked.reports);
      unchecked.push(...checked.unchecked);
    }
  }
  if (reports.length > 0) results.push({ kind: 'packages', reports, unchecked });
  // One at a time: two readers of a compressed archive would keep rewinding each other.
  let last: Promise<unknown> = Promise.resolve();
  function load(sha256: string) {
    const blob = last.then(() => readAgain(items.get(sha256), sha256));
    last = blob.catch(() => undefined);
    return blob;
  }
  return { results, hasTrust: trust !== undefined, load };
}
