import { and } from 'drizzle-orm';
import type { ExhibitCheck } from '#generated/types';
import { isStillKey, stillLabel } from '#rules/exhibits';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { wholeList } from '../../../http/paging';
import { fieldsOf } from '../../../http/rows';
import { MINUTE } from '../../../time';
import { ownedBy } from '../../accounts';
import { filedIn } from '../../cases';
import { nameOf, recordViewing } from '../../evidence';
import { issuedIn, judicialOrders } from '../../judicial';
import { BUNDLE_ERRORS } from '../errors';
import type { WithCache } from '../folder-cache';
import { printForView as print } from '../print/thread';
import type { Leaf, Part } from '../print/types';
import { notedStillsOf } from '../stills/noted';
import { chosenStills, leavesOf, namingFaults, type Workspace, type LeafServices } from './leaves';
import { partsOf } from './parts';
import { findSubjects, type Subject } from './subjects';
import { checkSubject, copiesOf, survey } from './survey';

const workspaceIn = (folder: string): Workspace => ({
  folder,
  print,
  signal: AbortSignal.timeout(10 * MINUTE),
});

export function exhibitHandlers(services: LeafServices & WithCache) {
  const { db, cache } = services;

  async function viewedSubject(caller: Caller, id: string) {
    const subject = (await findSubjects(db, caller, [id]))(id);
    if (subject.record) await recordViewing(db, id, caller.actor);
    return subject;
  }

  async function surveyed(subject: Subject) {
    const found = await survey(db, subject);
    if (found.state === 'waiting') throw new ApiError(BUNDLE_ERRORS.waiting);
    return found;
  }

  /** With a key of a chosen still, `use` gets only that leaf. */
  async function withLeaves<Result>(
    id: string,
    subject: Subject,
    key: string,
    use: (leaves: Leaf[]) => Result | Promise<Result>,
  ) {
    const name = subject.record ? nameOf(subject.record) : subject.issued.title;
    const content = JSON.stringify([id, await copiesOf(db, id), await notedStillsOf(db, [id])]);

    const layOut = async (folder: string, parts: Part[]) =>
      (await leavesOf(services, workspaceIn(folder), subject, parts)).leaves;
    const listed = async (folder: string) =>
      layOut(folder, await partsOf(services, subject, await surveyed(subject)));
    async function still(folder: string) {
      const { videos } = await surveyed(subject);
      const parts = await chosenStills(services, workspaceIn(folder), { name, videos, keys: [key] });
      return use(await layOut(folder, parts));
    }
    return namingFaults(services, name, () =>
      isStillKey(key)
        ? cache(`video ${id}`, (folder) => Promise.resolve(folder), still)
        : cache(content, listed, use),
    );
  }

  return {
    async checkExhibits({ caller, body: { ids } }) {
      const subjectOf = await findSubjects(db, caller, ids);
      const list: ExhibitCheck[] = [];
      for (const id of ids) {
        try {
          list.push(await checkSubject(db, id, subjectOf(id)));
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          list.push({ id, state: 'unusable', problem: error.text });
        }
      }
      return wholeList(list);
    },

    async listExhibitPages({ caller, path }) {
      const subject = await viewedSubject(caller, path.id);
      const pages = await withLeaves(path.id, subject, '', (leaves) =>
        leaves.map((leaf) => fieldsOf(leaf, 'key', 'label', 'width', 'height')),
      );
      // They are drawn only when they are looked at.
      const noted = (await surveyed(subject)).noted.map(
        ({ key, seconds, note, video: { number, width, height } }) => ({
          key,
          label: stillLabel(seconds, number),
          note,
          width,
          height,
        }),
      );
      return wholeList([...pages, ...noted]);
    },

    getExhibitPage: async ({ caller, path, query: { key } }) =>
      withLeaves(path.id, await viewedSubject(caller, path.id), key, async (leaves) => {
        const leaf = leaves.find((one) => one.key === key);
        if (!leaf) throw new ApiError(BUNDLE_ERRORS.noSuchPage);
        const content = await print('drawLeaf', { leaf });
        return new FileReply({ name: `${key}.jpg`, mediaType: 'image/jpeg', content, inline: true });
      }),

    async listIssuedDocuments({ caller, query }) {
      const issued = await issuedIn(db, and(ownedBy(judicialOrders, caller), filedIn(judicialOrders, query)));
      return wholeList(issued.map(({ orderId, title }) => ({ orderId, name: title })));
    },
  } satisfies Partial<Handlers>;
}
