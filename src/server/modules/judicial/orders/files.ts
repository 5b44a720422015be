import type { Application, DocumentKind, Material } from '#generated/types';
import { sha256Hex } from '#proof';
import { truncate } from '#rules/format';
import { idsOf, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { tidyName } from '../../accounts';
import {
  keepAttachments,
  readAttachments,
  storeAttachment,
  takeAttachments,
  type AttachmentServices,
} from '../../attachments';
import { EVIDENCE_ERRORS } from '../../evidence';
import { orderDocuments, type DocumentRow, type JudicialRow } from '../tables';

const ATTORNEY = '授权委托书';

export type NewDocument = Pick<DocumentRow, 'id' | 'kind' | 'name' | 'sha256'>;

/** Before the transaction that files it. Unfiled, it expires. */
export async function storePdf(
  services: AttachmentServices,
  order: JudicialRow,
  kind: DocumentKind,
  title: string,
  pdf: Uint8Array,
): Promise<NewDocument> {
  const { id } = await storeAttachment(services, order, pdf, 'application/pdf');
  return { id, kind, name: `${title}.pdf`, sha256: sha256Hex(pdf) };
}

export async function fileDocuments(tx: Tx, { id: orderId }: JudicialRow, documents: NewDocument[]) {
  await keepAttachments(tx, idsOf(documents));
  if (documents.length > 0)
    await tx.insert(orderDocuments).values(documents.map((document) => ({ ...document, orderId })));
}

/** With the field that a fault belongs to. */
export interface NewMaterial {
  field: string;
  document: NewDocument;
}

export function materialOf(
  field: string,
  { fileId: id, name }: Material,
  file: { content: Uint8Array; mediaType: string } | undefined,
): NewMaterial {
  // A picture has been written anew, so the name's own ending may be wrong.
  const ending = file?.mediaType === 'application/pdf' ? 'pdf' : 'jpg';
  const stem = tidyName(name).replace(/\.\w{2,4}$/, '');
  const sha256 = file ? sha256Hex(file.content) : '';
  return { field, document: { id, kind: 'material', name: `${truncate(stem, 200)}.${ending}`, sha256 } };
}

/** A form's uploads. One that is gone is refused when it is taken. */
export async function readMaterials(
  services: AttachmentServices,
  { materials = [], attorneyId }: Pick<Application, 'materials' | 'attorneyId'>,
) {
  const given = [
    ...(attorneyId ? [{ field: 'attorneyId', fileId: attorneyId, name: ATTORNEY }] : []),
    ...materials.map((material, index) => ({ field: `materials.${index}`, ...material })),
  ];
  const read: NewMaterial[] = [];
  for (const { field, ...material } of given) {
    const [file] = await readAttachments(services, [material.fileId]);
    read.push(materialOf(field, material, file));
  }
  return read;
}

/** `alreadyTaken` names the uploads that this order has taken before. */
export async function addMaterials(
  tx: Tx,
  caller: Caller,
  order: JudicialRow,
  materials: NewMaterial[],
  alreadyTaken = new Set<string>(),
) {
  for (const { field, document } of materials) {
    if (!alreadyTaken.delete(document.id)) await takeAttachments(tx, caller, { [field]: document.id });
  }
  await fileDocuments(
    tx,
    order,
    materials.map(({ document }) => document),
  );
}

export async function readDocument(
  services: Uses<'db' | 'blobs' | 'keyring'>,
  { id, name, sha256 }: Pick<DocumentRow, 'id' | 'name' | 'sha256'>,
) {
  const [file] = await readAttachments(services, [id]);
  if (!file || sha256Hex(file.content) !== sha256) throw new ApiError(EVIDENCE_ERRORS.fileDamaged, { name });
  return file;
}

/** Names may repeat, and come from users. */
export const entryNameOf = ({ name }: DocumentRow, position: number) =>
  `${String(position + 1).padStart(3, '0')}-${name.replace(/[\\/:*?"<>|]/g, '_')}`;
