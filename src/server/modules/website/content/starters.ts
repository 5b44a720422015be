// The content that comes with the product. News and help are Markdown files: a title, a summary, then the body.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { and, eq, isNotNull } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { ContentKind, HelpTopic } from '#generated/types';
import { LOCALES } from '#rules/text';
import { transact, type Db } from '../../../db/database';
import { PATHS } from '../../../paths';
import { lockSite } from '../publishing';
import { contents } from '../tables';
import { addContent } from './add';
import { SHORT_STARTERS, type Starter } from './short-starters';

async function readArticle(folder: string, name: string) {
  const [zh, en] = await Promise.all(
    LOCALES.map(async (locale) => {
      const text = await readFile(join(PATHS.starters, folder, `${name}.${locale}.md`), 'utf8');
      const [title = '', summary = '', ...body] = text.trim().split(/\r?\n\r?\n/);
      return { title: title.replace(/^# /, ''), summary, body: body.join('\n\n') };
    }),
  );
  return {
    titleZh: zh?.title,
    titleEn: en?.title,
    summaryZh: zh?.summary,
    summaryEn: en?.summary,
    bodyZh: zh?.body,
    bodyEn: en?.body,
  };
}

async function articlesIn(folder: string, kind: ContentKind, topic?: HelpTopic): Promise<Starter[]> {
  const names = (await readdir(join(PATHS.starters, folder))).flatMap(
    (file) => /^(.+)\.zh\.md$/.exec(file)?.[1] ?? [],
  );
  return Promise.all(
    names.sort().map(async (name) => ({
      starter: `${kind} ${name.replace(/^\d+-/, '')}`,
      kind,
      topic,
      ...(await readArticle(folder, name)),
    })),
  );
}

async function readStarters(): Promise<Starter[]> {
  const help = enums.HelpTopic.map((topic) => articlesIn(join('help', topic), 'help', topic));
  return [...SHORT_STARTERS, ...(await Promise.all([articlesIn('news', 'news'), ...help])).flat()];
}

async function install(db: Db, platformId: string) {
  const starters = await readStarters();
  await transact(db, async (tx) => {
    await lockSite(tx, platformId);
    const known = await tx
      .select()
      .from(contents)
      .where(and(eq(contents.platformId, platformId), isNotNull(contents.starter)));
    for (const one of starters) {
      const row = known.find(({ starter }) => starter === one.starter);
      const { titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn } = one;
      if (!row) await addContent(tx, { ...one, platformId, isPublished: true, followsStarter: true }, 'last');
      else if (row.followsStarter)
        await tx
          .update(contents)
          .set({ titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn })
          .where(eq(contents.id, row.id));
    }
  });
}

const installed = new WeakMap<Db, Map<string, Promise<void>>>();

/** Adds the starters that a platform lacks and renews those that it has not changed, once in a process. */
export function ensureStarters(db: Db, platformId: string): Promise<void> {
  const byPlatform = installed.get(db) ?? new Map<string, Promise<void>>();
  const installing =
    byPlatform.get(platformId) ??
    install(db, platformId).catch((error: unknown) => {
      byPlatform.delete(platformId);
      throw error;
    });
  installed.set(db, byPlatform.set(platformId, installing));
  return installing;
}
