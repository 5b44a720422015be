import { and, eq } from 'drizzle-orm';
import { exactTime, MAX_STILLS, readStillKey } from '#rules/exhibits';
import { only, type Db } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { evidenceFiles, findOwned, lockUndeleted, nameOf, requireDownloadable } from '../../evidence';
import { describeCopy, hasCopy } from '../../reading';
import { BUNDLE_ERRORS } from '../errors';
import { notedStills } from '../tables';
import { describeStill, isWithin, notedStillsOf } from './noted';

/** Also in a video that the server cannot decode, since the user's browser may play it. */
async function momentOf(db: Db, attestationId: string, key: string) {
  const files = await evidenceFiles(db, attestationId);
  const videos = files.filter((file) => hasCopy(file) && file.mediaType.startsWith('video/'));
  const { seconds = 0, video } = readStillKey(key, videos) ?? {};
  return { seconds, videoId: video?.id };
}

async function lengthOf(db: Db, videoId: string) {
  const { seconds, attached } = await describeCopy(db, videoId);
  return attached ? undefined : seconds;
}

export function stillHandlers({ db }: Uses<'db'>) {
  return {
    listNotedStills: async ({ caller, path }) =>
      wholeList(await notedStillsOf(db, [(await findOwned(db, caller, path.id)).id])),

    saveNotedStill: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const record = requireDownloadable(await lockUndeleted(tx, caller, path.id));
        const { seconds, videoId } = await momentOf(tx, record.id, body.key);
        if (!videoId || !isWithin(seconds, await lengthOf(tx, videoId)))
          throw new ApiError(BUNDLE_ERRORS.noStill, { name: nameOf(record), time: exactTime(seconds) });
        const written = { note: body.note.trim(), actorName: caller.actor.name, notedAt: new Date() };
        const saved = await tx
          .insert(notedStills)
          .values({ attestationId: record.id, videoId, seconds, ...written })
          .onConflictDoUpdate({
            target: [notedStills.attestationId, notedStills.videoId, notedStills.seconds],
            set: written,
          })
          .returning();
        if ((await tx.$count(notedStills, eq(notedStills.attestationId, record.id))) > MAX_STILLS)
          throw new ApiError(BUNDLE_ERRORS.tooManyStills, { most: MAX_STILLS });
        return describeStill(only(saved));
      }),

    deleteNotedStill: ({ caller, path, query, commit }) =>
      commit(async (tx) => {
        const { id } = await lockUndeleted(tx, caller, path.id);
        const { seconds, videoId } = await momentOf(tx, id, query.key);
        if (videoId)
          await tx
            .delete(notedStills)
            .where(
              and(
                eq(notedStills.attestationId, id),
                eq(notedStills.videoId, videoId),
                eq(notedStills.seconds, seconds),
              ),
            );
        return null;
      }),
  } satisfies Partial<Handlers>;
}
