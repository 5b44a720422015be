// What a capture shows, read as a monitor reads the live page.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Inspection } from '#capture';
import type { FileRole } from '#generated/types';
import { withScratchFolder } from '../../../scratch';
import type { Uses } from '../../../services';
import { files, manifestOf, readChecked, type AttestationRow } from '../../evidence';
import type { Check } from '../run';
import type { Rules } from '../tables';
import { withoutIgnored } from './look';

/** A larger file is mostly video, or more than a page's text. */
const MAX_BYTES = 256 * 1024 ** 2;

type Reading = Uses<'db' | 'blobs' | 'logger'>;

/** A lost or damaged file must not stop the monitor from reporting changes. */
const unreadable =
  ({ logger }: Reading, { id }: { id: string }) =>
  (err: unknown) =>
    void logger.error({ err, attestation: id }, "A monitor could not read a capture's file");

async function openFirst(services: Reading, { id }: { id: string }, role: FileRole) {
  const [file] = await services.db
    .select()
    .from(files)
    .where(and(eq(files.attestationId, id), eq(files.role, role), isNotNull(files.position)))
    .orderBy(files.position)
    .limit(1);
  if (!file?.sha256 || !file.bytes || file.bytes > MAX_BYTES) return undefined;
  return readChecked(services, { ...file, sha256: file.sha256, bytes: file.bytes });
}

/** Undefined if it has none, or that cannot be read. */
export async function sealedFile(services: Reading, capture: { id: string }, role: FileRole) {
  const content = await openFirst(services, capture, role);
  return content && buffer(content).catch(unreadable(services, capture));
}

/** Undefined if it holds no page, or only an error or a gate. */
export async function lookAtCapture(
  { services, signal }: Check,
  capture: AttestationRow,
  rules: Rules & { isVersion1?: boolean },
): Promise<Inspection | undefined> {
  const { manifest, httpStatus, page, purgeAt, device } = capture;
  if (!manifest || purgeAt) return undefined;
  if (page === 'gone') return { state: 'gone', title: '', text: '', blocks: [], failedRequests: 0 };
  const isWall = !rules.selector && (page === 'signIn' || page === 'challenge');
  if (isWall || (httpStatus ?? 0) >= 400) return undefined;

  const { finalUrl, url = '' } = manifestOf({ manifest }).source;
  const look = await withScratchFolder(services, async (workDir) => {
    async function copy(role: FileRole) {
      const [content, path] = [await openFirst(services, capture, role), join(workDir, `sealed-${role}`)];
      return (
        content && pipeline(content, createWriteStream(path)).then(() => path, unreadable(services, capture))
      );
    }
    const dom = await copy('dom');
    if (!dom) return undefined;
    const sealed = { dom, archive: await copy('archive') };
    const request = { ...rules, url: finalUrl ?? url, device: device ?? undefined };
    return services.capturer.inspect({ ...request, sealed, workDir, signal });
  });
  if (!look || 'problem' in look) return look;
  const text = String((await sealedFile(services, capture, 'text')) ?? look.text);
  return { ...look, text, blocks: withoutIgnored(look.blocks, rules) };
}
