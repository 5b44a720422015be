// What an edition hands out as it is stored: files for the disc, and an office's documents.
import { extname } from 'node:path';
import type { Uses } from '../../../services';
import { sealedFiles } from '../../delivery';
import { readDocument, type Issued } from '../../judicial';
import type { Prepared } from './prepare';
import { numberedName, stemOf, type EditionFiles } from './edition-files';

/** A document that was left out with one exhibit must not come along with another that it is about. */
function documentsOf({ withoutOriginal, subject, issued }: Prepared, all: Prepared[]): Issued[] {
  if (withoutOriginal) return [];
  const keptBack = all
    .filter((one) => one.withoutOriginal)
    .flatMap((one) => one.subject.issued ?? one.issued)
    .map(({ path }) => path);
  return subject.issued ? [subject.issued] : issued.filter(({ path }) => !keptBack.includes(path));
}

/** Resolves to the exhibit's paths. */
export async function listOriginals(
  services: Uses<'db' | 'blobs' | 'keyring'>,
  output: EditionFiles,
  one: Prepared,
  all: Prepared[],
) {
  const { number, exhibit, subject, survey, withoutOriginal } = one;
  const sealed = subject.record && !withoutOriginal ? await sealedFiles(services, subject.record) : [];
  const disc = sealed
    .filter(({ id }) => survey.forDisc.includes(id))
    .map(({ id, mediaType, bytes, sha256, ...file }, at, { length }) => {
      const path = numberedName(
        `光盘/${stemOf(number, all.length, exhibit.name)}`,
        at,
        length,
        extname(file.path),
      );
      output.list({ path, role: 'disc', mediaType, bytes, sha256 }, { in: 'evidence', id });
      return path;
    });
  const documents = documentsOf(one, all);
  for (const { path, document } of documents) {
    const { length: bytes } = (await readDocument(services, document)).content;
    const file = {
      path,
      role: 'document',
      mediaType: 'application/pdf',
      bytes,
      sha256: document.sha256,
    } as const;
    output.list(file, { in: 'order', id: document.id });
  }
  return { disc, documents };
}
