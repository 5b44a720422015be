// An exhibit's content as parts to print. Here a part's files are still named by their ids.
import type { StoredFile } from '#generated/types';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { stillLabel } from '#rules/exhibits';
import { formatSize } from '#rules/format';
import { inBoth, type Text } from '#rules/text';
import type { Uses } from '../../../services';
import { evidenceFiles, manifestOf, type SealedRow } from '../../evidence';
import { findCopy, hasCopy } from '../../reading';
import { preservedAt } from '../preserved-at';
import type { Part, TextPart } from '../print/types';
import { captionOfNote } from '../stills/noted';
import { copyParts } from './copies';
import { screenshotParts } from './screenshots';
import type { Subject } from './subjects';
import type { Survey } from './survey';

const STAND_IN: Text = { zh: '说明页', en: 'Notice' };

/** A page that says what the evidence is, where nothing of it can be printed. */
function standIn(record: SealedRow, files: StoredFile[], { losses, unprinted }: Survey): TextPart {
  const { digest, source } = manifestOf(record);
  const listed = files.filter(hasCopy);
  const facts = (
    digest ? [{ ...digest, name: source.fileName, bytes: undefined }] : listed.slice(0, 5)
  ).flatMap(({ name, bytes, sha256, sm3 }): TextPart['facts'] => [
    ['文件名', name],
    ['大小', bytes === undefined ? undefined : formatSize(bytes)],
    ['SHA-256 摘要', sha256],
    ['SM3 摘要', sm3],
  ]);
  const marked = unprinted.map(({ seconds, note }) => `${stillLabel(seconds).zh}，${captionOfNote(note)}`);
  const blocks = [...losses.map(({ zh }) => zh), ...marked, METHOD_LIMIT_TEXTS[record.method].zh].map(
    (text) => ({
      kind: 'paragraph' as const,
      text,
    }),
  );
  return {
    ...{ kind: 'text', id: record.id, label: STAND_IN, blocks },
    smallPrint: '本页由平台根据保全记录生成，不是证据的内容。',
    facts: [['保全编号', record.no], ['保全时间', `${preservedAt(record)}（北京时间）`], ...facts],
  };
}

export async function partsOf(
  services: Uses<'db' | 'blobs' | 'logger'>,
  { record, issued }: Subject,
  surveyed: Survey,
): Promise<Part[]> {
  if (issued)
    return [{ kind: 'pdf', id: issued.document.id, file: issued.document.id, label: inBoth(issued.title) }];
  const { db } = services;
  const files = await evidenceFiles(db, record.id);
  const parts: Part[] = await screenshotParts(services, record, files);
  // A page that is a PDF, or that plays a video, is a captured page too.
  const { finalUrl, url } = manifestOf(record).source;
  const address = record.method === 'remoteBrowser' ? undefined : (finalUrl ?? url);
  for (const file of files.filter(hasCopy)) {
    const copy = await findCopy(db, file.id);
    const videos = new Set(parts.flatMap((part) => (part.kind === 'picture' && part.still?.video) || []));
    for (const part of copy ? await copyParts(services, file, copy, videos.size + 1) : [])
      parts.push({ ...part, address });
  }
  return parts.length > 0 ? parts : [standIn(record, files, surveyed)];
}
