// An edition on its way out, to its holder or through a share: whole, a file at a time, or as pictures of pages.
import { createWriteStream } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import type { BundleFile } from '#generated/types';
import { BUNDLE_ENTRY, toBytes } from '#proof';
import { ApiError } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { localeOf } from '../../../http/language';
import type { Uses } from '../../../services';
import {
  custodyForOthers,
  isSafeInPlace,
  sealedFiles,
  sendFile,
  signWithPackageKey,
  streamPackages,
  type HandOut,
  type PackageServices,
} from '../../delivery';
import { ensurePresent, readChecked } from '../../evidence';
import { readDocument } from '../../judicial';
import { positionOf, proveInclusion } from '../../log';
import { BUNDLE_ERRORS } from '../errors';
import { recordsOf, requireSubjects } from '../exhibits/subjects';
import type { WithCache } from '../folder-cache';
import { printForView } from '../print/thread';
import { recordsInFile, recordsOnPages, recordsWhere, type Custody } from './custody';
import type { BuiltRow, IssuedRow } from './find';
import { findRegistered } from './register';

type FileServices = Uses<'db' | 'blobs' | 'keyring' | 'logger'>;

function keptFile({ built }: BuiltRow, file: BundleFile) {
  const kept = built.kept[file.path];
  if (!kept) throw new ApiError(BUNDLE_ERRORS.noSuchPage);
  return { ...file, ...kept, name: basename(file.path) };
}

/** It finds a lost file while an error can still be sent. The result opens it. */
async function locate(services: FileServices, file: ReturnType<typeof keptFile>): Promise<() => Readable> {
  if (file.in === 'order') {
    const { content } = await readDocument(services, file);
    return () => Readable.from([content], { objectMode: false });
  }
  await ensurePresent(services, file);
  return () => readChecked(services, file);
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
  custody: Custody,
) {
  const file = keptFile(
    row,
    findFile(row, (one) => one.path === path),
  );
  const { name, mediaType, bytes } = file;
  const inline = file.role === 'disc' && isSafeInPlace(mediaType);
  const record = () => custody[inline ? 'viewed' : 'downloaded'](recordsInFile(row, file));
  const savedAs = mediaType === 'application/pdf' ? mediaType : undefined;
  if (file.in !== 'order') return sendFile(services, file, { request, inline, savedAs, record });
  const open = await locate(services, file);
  await record();
  return new FileReply({ name, mediaType, bytes, content: open() });
}

export async function sendEditionPage(
  services: FileServices & WithCache,
  row: BuiltRow,
  number: number,
  custody: Custody,
) {
  const volume = findFile(
    row,
    ({ firstPage = 0, lastPage = 0 }) => firstPage <= number && number <= lastPage,
  );
  async function fetchVolume(folder: string) {
    const file = join(folder, 'volume.pdf');
    await pipeline((await locate(services, keptFile(row, volume)))(), createWriteStream(file));
    return file;
  }
  const index = number - (volume.firstPage ?? 0);
  const content = await services.cache(volume.sha256, fetchVolume, (file) =>
    printForView('drawLeaf', { leaf: { file, index } }),
  );
  await custody.viewed(recordsOnPages(row, number, number));
  return new FileReply({ name: `${number}.jpg`, mediaType: 'image/jpeg', content, inline: true });
}

export async function sendEdition(
  services: PackageServices,
  row: IssuedRow,
  request: FastifyRequest,
  handOut: HandOut,
  custody: Custody,
) {
  const { db } = services;
  const { files, name, exhibits } = row.built.contents;
  const opened: { path: string; open: () => Readable }[] = [];
  for (const file of files)
    opened.push({ path: file.path, open: await locate(services, keptFile(row, file)) });
  const packaged = row.arrangement.exhibits.filter((_, at) => exhibits[at]?.package);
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
  // A package records its own download.
  await custody.downloaded(recordsWhere(row, (exhibit) => !exhibit.package));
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
