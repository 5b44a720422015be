import { and, eq, lt, notExists, or, sql } from 'drizzle-orm';
import { apiPath } from '#rules/pages';
import type { Config } from '../../config';
import type { Db } from '../../db/database';
import type { Handlers } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { FileReply } from '../../http/file-reply';
import { fieldsOf, findRow, insertRow } from '../../http/rows';
import { readUpTo } from '../../http/uploads';
import { redrawPicture } from '../../pictures';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { contents, lawyers, sitePictures } from './tables';

const UNKNOWN = {
  zh: '图片不存在或已过期，请重新上传。',
  en: 'This picture is unknown or has expired. Upload it again.',
};
const FOLDER = apiPath('getSitePicture', { id: '' });

export const sitePicturePath = ({ basePath }: Config, id: string | null | undefined) =>
  id ? basePath + FOLDER + id : undefined;

export const pictureIdIn = (path: string | undefined) =>
  new RegExp(`${FOLDER}([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$`).exec(path ?? '')?.[1];

export async function readPicture(
  db: Db,
  platformId: string,
  path: string | undefined,
): Promise<string | null> {
  if (!path) return null;
  const id = pictureIdIn(path);
  if (
    !id ||
    !(await db.$count(sitePictures, and(eq(sitePictures.id, id), eq(sitePictures.platformId, platformId))))
  )
    throw invalidAt('picture', UNKNOWN);
  return id;
}

export function removeUnusedPictures(db: Db) {
  const unusedBy = (table: typeof contents | typeof lawyers) =>
    notExists(
      db
        .select({ id: table.id })
        .from(table)
        .where(
          or(
            eq(table.pictureId, sitePictures.id),
            sql`strpos(${table.bodyZh} || ${table.bodyEn}, ${sitePictures.id}::text) > 0`,
          ),
        ),
    );
  return db
    .delete(sitePictures)
    .where(and(lt(sitePictures.createdAt, fromNow(-DAY)), unusedBy(contents), unusedBy(lawyers)));
}

export const pictureHandlers = ({ db, config }: Uses<'db' | 'config'>) =>
  ({
    async uploadSitePicture({ platformId, body, commit }) {
      const webp = await redrawPicture(config, await readUpTo(body, config.maxPictureBytes), 'site');
      const { id } = await commit(async (tx) =>
        fieldsOf(await insertRow(tx, sitePictures, { platformId, webp }), 'id'),
      );
      return { picture: config.basePath + FOLDER + id };
    },

    async getSitePicture({ path, reply }) {
      const { webp } = await findRow(db, sitePictures, eq(sitePictures.id, path.id));
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return new FileReply({ name: 'picture.webp', mediaType: 'image/webp', content: webp, inline: true });
    },
  }) satisfies Partial<Handlers>;
