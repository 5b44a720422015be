import { and, eq, notInArray } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { ownerOf, personalTo, type PersonalData } from '../../accounts';
import { contents, hiddenPopUps } from '../tables';
import { allLive, type SiteServices } from './find';
import { wholeArticle } from './views';

const hiddenBy = async (db: Db, caller: Caller) =>
  (
    await db
      .select()
      .from(hiddenPopUps)
      .where(personalTo(hiddenPopUps, ownerOf(caller)))
  ).map(({ number }) => number);

export const popUpHandlers = ({ db, config }: SiteServices) =>
  ({
    async getPopUp({ platformId, caller, path, query }) {
      const hidden = [
        ...(query.hidden?.split(',').map(Number) ?? []),
        ...(caller ? await hiddenBy(db, caller) : []),
      ];
      const [due] = await allLive(
        db,
        platformId,
        'popUp',
        and(eq(contents.place, path.id), notInArray(contents.number, hidden)),
      );
      return { popUp: due && (await wholeArticle(config, due)) };
    },

    /** It changes nothing that matters, so it leaves no audit row. */
    async hidePopUp({ platformId, caller, path }) {
      const { number } = orNotFound(await allLive(db, platformId, 'popUp', eq(contents.number, path.id)));
      await db
        .insert(hiddenPopUps)
        .values({ ...ownerOf(caller), number })
        .onConflictDoNothing();
      return null;
    },
  }) satisfies Partial<Handlers>;

export const popUpData: PersonalData = {
  collect: async ({ db }, caller) => ({ 'hidden-pop-ups.json': await hiddenBy(db, caller) }),
  deletes: [hiddenPopUps],
};
