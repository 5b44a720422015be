// An edition on its way out, to its holder or through a share: whole, a file at a time, or as pictures of pages.
import { createWriteStream } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import type { BundleFile } from '#generated/types';
import { BUNDLE_ENTRY, toBytes } from '#proof';
import { ApiError } from '../../../http/errors';
import { FileReply, requestedRange } from '../../../http/file-reply';
import { localeOf } from '../../../http/language';
import type { Uses } from '../../../services';
import {
  custodyForOthers,
  isSafeInPlace,
  sealedFiles,
  signWithPackageKey,
  streamPackages,
  type HandOut,
  type PackageServices,
} from '../../delivery';
import { ensurePresent, readChecked, UNKNOWN_TYPE } from '../../evidence';
import { readDocument } from '../../judicial';
import { positionOf, proveInclusion } from '../../log';
import { BUNDLE_ERRORS } from '../errors';
import { recordsOf, requireSubjects } from '../exhibits/subjects';
import type { WithCache } from '../folder-cache';
import { printForView } from '../print/thread';
import type { BuiltRow, IssuedRow } from './find';
import { findRegistered } from './register';

type FileServices = Uses<'db' | 'blobs' | 'keyring' | 'logger'>;

/** It finds a lost file while an error can still be sent. The result opens it. */
async function locate(services: FileServices, { built }: BuiltRow, { path, bytes, sha256 }: BundleFile) {
  const kept = built.kept[path];
  if (!kept) throw new ApiError(BUNDLE_ERRORS.noSuchPage);
  const expected = { id: kept.id, name: basename(path), bytes, sha256 };
  if (kept.in === 'order') {
    const { content } = await readDocument(services, expected);
    return { open: () => Readable.from([content], { objectMode: false }) };
  }
  await ensurePresent(services, expected);
  return { open: () => readChecked(services, expected), blobId: kept.id };
}

function findFile({ built }: BuiltRow, test: (file: BundleFile) => boolean) {
  const file = built.contents.files.find(test);
  if (!file) throw new ApiError(BUNDLE_ERRORS.noSuchPage);
  return file;
}

export async function sendEditionFile(
  services: FileServices,
  row: BuiltRow,
  path: string,
  request: FastifyRequest,
) {
  const file = findFile(row, (one) => one.path === path);
  const { open, blobId } = await locate(services, row, file);
  const { bytes, mediaType } = file;
  const range = blobId ? requestedRange(request.headers.range, bytes) : undefined;
  const isPart = range && range.end - range.start + 1 < bytes;
  const inline = file.role === 'disc' && isSafeInPlace(mediaType);
  return new FileReply({
    ...{ name: basename(path), bytes, inline, range: blobId ? (range ?? 'all') : undefined },
    mediaType: inline || mediaType === 'application/pdf' ? mediaType : UNKNOWN_TYPE,
    content: blobId && isPart ? services.blobs.read(blobId, range) : open(),
  });
}

export async function sendEditionPage(services: FileServices & WithCache, row: BuiltRow, number: number) {
  const volume = findFile(
    row,
    ({ firstPage = 0, lastPage = 0 }) => firstPage <= number && number <= lastPage,
  );
  async function fetchVolume(folder: string) {
    const file = join(folder, 'volume.pdf');
    await pipeline((await locate(services, row, volume)).open(), createWriteStream(file));
    return file;
  }
  const index = number - (volume.firstPage ?? 0);
  const content = await services.cache(volume.sha256, fetchVolume, (file) =>
    printForView('drawLeaf', { leaf: { file, index } }),
  );
  return new FileReply({ name: `${number}.jpg`, mediaType: 'image/jpeg', content, inline: true });
}

export async function sendEdition(
  services: PackageServices,
  row: IssuedRow,
  request: FastifyRequest,
  handOut: HandOut,
) {
  const { db } = services;
  const { files, name } = row.built.contents;
  const opened: { path: string; open: () => Readable }[] = [];
  for (const file of files) opened.push({ ...file, ...(await locate(services, row, file)) });
  const packaged = row.arrangement.exhibits.filter(({ withoutOriginal }) => !withoutOriginal);
  const records = recordsOf(await requireSubjects(db, undefined, packaged));
  for (const record of records) await sealedFiles(services, record);
  const { log, index, checkpoint } = await positionOf(db, (await findRegistered(db, row.id)).logEntryId);
  const proof = {
    [BUNDLE_ENTRY.manifest]: row.manifest,
    // With today's key, which is the one that signs the packages beside it.
    [BUNDLE_ENTRY.signature]: signWithPackageKey(services, toBytes(row.manifest)),
    [BUNDLE_ENTRY.inclusionProof]: await proveInclusion(db, index, checkpoint),
    [BUNDLE_ENTRY.logKey]: `${log.verifierKey}\n`,
  };
  const content = streamPackages(
    localeOf(request),
    async (archive) => {
      for (const { path, open } of opened) await archive.addStream(path, open());
      for (const [path, text] of Object.entries(proof)) archive.add(path, toBytes(text));
      await archive.addPackages(records, custodyForOthers);
    },
    handOut,
    { compress: false },
  );
  return new FileReply({ name: `${name}.zip`, mediaType: 'application/zip', content });
}
