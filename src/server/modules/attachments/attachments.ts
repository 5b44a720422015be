import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { and, eq, gt, inArray, isNull, not, or, type SQLWrapper } from 'drizzle-orm';
import type { Attachment } from '#generated/types';
import { formatSize } from '#rules/format';
import { storeBlobs } from '../../blobs';
import { only, type Db, type Tx } from '../../db/database';
import type { Caller, Upload } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { countAttempt } from '../../http/rate-limit';
import { readUpTo } from '../../http/uploads';
import { redrawPicture } from '../../pictures';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownerOf, personalTo, type Owner, type PersonalData } from '../accounts';
import { attachments } from './tables';

export type AttachmentServices = Uses<'db' | 'blobs' | 'keyring' | 'config'>;

const UNTAKEN_MS = DAY;
const UPLOADS_A_DAY = 100;
const GONE = {
  zh: '文件不存在、已过期或已被使用，请重新上传。',
  en: 'This upload is unknown, has expired or is used already. Upload it again.',
};

const CUT_PDF = {
  zh: '这个 PDF 不完整，或超过 {limit} 的上限。',
  en: 'This PDF is cut short, or is over the limit of {limit}.',
};

const contextOf = (id: string) => `attachment ${id}`;

export async function storeAttachment(
  services: AttachmentServices,
  { platformId, accountId, actorId }: Owner,
  content: Uint8Array,
  mediaType: string,
): Promise<Attachment> {
  const [id, expiresAt] = [randomUUID(), fromNow(UNTAKEN_MS)];
  await storeBlobs(
    services,
    attachments,
    [{ id, platformId, accountId, actorId, mediaType, expiresAt }],
    (_, write) => write(Readable.from([services.keyring.vault.encrypt(content, contextOf(id))])),
  );
  return { id, expiresAt: expiresAt.toISOString() };
}

const countUpload = (db: Db, { user }: Caller) =>
  countAttempt(db, { key: `attachments ${user.id}`, attempts: UPLOADS_A_DAY, windowMs: DAY });

export async function storePicture(
  services: AttachmentServices,
  caller: Caller,
  bytes: Uint8Array,
  field?: string,
  use: 'photo' | 'material' = 'photo',
) {
  await countUpload(services.db, caller);
  return storeAttachment(
    services,
    ownerOf(caller),
    await redrawPicture(services.config, bytes, use, field),
    'image/jpeg',
  );
}

export const uploadPicture = async (
  services: AttachmentServices,
  { caller, body }: { caller: Caller; body: Upload },
) => storePicture(services, caller, await readUpTo(body, services.config.maxPictureBytes));

/** A PDF is kept as it is, and anything else must be a picture. */
export async function uploadDocument(
  services: AttachmentServices,
  { caller, body }: { caller: Caller; body: Upload },
) {
  const { maxPictureBytes } = services.config;
  const content = await readUpTo(body, maxPictureBytes);
  if (!content.subarray(0, 1024).includes('%PDF-'))
    return storePicture(services, caller, content, 'file', 'material');
  // Scanners pad their files.
  const end = content.findLastIndex((byte) => byte > 0x20) + 1;
  if (content.length > maxPictureBytes || !content.subarray(Math.max(0, end - 2048), end).includes('%%EOF'))
    throw invalidAt('file', CUT_PDF, { limit: formatSize(maxPictureBytes) });
  await countUpload(services.db, caller);
  return storeAttachment(services, ownerOf(caller), content, 'application/pdf');
}

/** For what the platform stored itself, or what must outlive its account. */
export const keepAttachments = (tx: Tx, ids: string[] | SQLWrapper) =>
  tx.update(attachments).set({ isTaken: true, expiresAt: null }).where(inArray(attachments.id, ids));

const untaken = (caller: Caller, id: string) =>
  and(
    eq(attachments.id, id),
    personalTo(attachments, ownerOf(caller)),
    not(attachments.isTaken),
    gt(attachments.expiresAt, new Date()),
  );

/** Keeps a form's attachments, given by field, until they are released. Resolves to their ids. */
export async function takeAttachments(
  tx: Tx,
  caller: Caller,
  byField: Record<string, string>,
): Promise<string[]> {
  for (const [field, id] of Object.entries(byField)) {
    const [taken] = await tx
      .update(attachments)
      .set({ isTaken: true, expiresAt: null })
      .where(untaken(caller, id))
      .returning();
    if (!taken) throw invalidAt(field, GONE);
  }
  return Object.values(byField);
}

export const mediaTypeOfAttachment = async (db: Db, id: string) =>
  only(await db.select().from(attachments).where(eq(attachments.id, id))).mediaType;

/** False unless it was the caller's, and no form had taken it. */
export const discardAttachment = async (tx: Tx, caller: Caller, id: string) =>
  (await tx.update(attachments).set({ expiresAt: new Date() }).where(untaken(caller, id)).returning())
    .length > 0;

/** They can be read for `afterMs` more, and are removed after that. */
export const releaseAttachments = (tx: Tx, ids: string[], afterMs: number) =>
  tx
    .update(attachments)
    .set({ expiresAt: fromNow(afterMs) })
    .where(inArray(attachments.id, ids));

/** In the order given, without those that have expired. The caller has checked who may see them. */
export async function readAttachments(
  { db, blobs, keyring }: Uses<'db' | 'blobs' | 'keyring'>,
  ids: string[],
) {
  const isKept = or(isNull(attachments.expiresAt), gt(attachments.expiresAt, new Date()));
  const rows = await db
    .select()
    .from(attachments)
    .where(and(inArray(attachments.id, ids), isKept));
  return Promise.all(
    rows
      .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map(async ({ id, mediaType }) => ({
        id,
        mediaType,
        content: keyring.vault.decrypt(await buffer(blobs.read(id)), contextOf(id)),
      })),
  );
}

export const attachmentData: PersonalData = {
  // The records that hold attachments export them.
  collect: () => Promise.resolve({}),
  keeps: [attachments],
  async erase(tx, holderId) {
    await tx
      .update(attachments)
      .set({ expiresAt: new Date(0) })
      .where(eq(attachments.accountId, holderId));
  },
};
