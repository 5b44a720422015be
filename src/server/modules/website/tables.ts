import { boolean, index, integer, json, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { LOCALES, type Text } from '#rules/text';
import { binary, createdAt, instant, randomId } from '../../db/columns';
import { accounts, ownerColumns } from '../accounts';
import { platformColumn } from '../platforms';

/** What content and lawyers share: rich text, a picture, an order and publishing dates. */
const publishedColumns = () => ({
  id: randomId(),
  platformId: platformColumn(),
  position: integer().notNull(),
  bodyZh: text().notNull().default(''),
  bodyEn: text().notNull().default(''),
  pictureId: uuid(),
  isPublished: boolean().notNull(),
  publishFrom: instant(),
  publishUntil: instant(),
  updatedAt: createdAt(),
});

export const contents = pgTable(
  'site_contents',
  {
    ...publishedColumns(),
    kind: text({ enum: enums.ContentKind }).notNull(),
    /** Its id on the website. */
    number: integer().notNull(),
    titleZh: text().notNull().default(''),
    titleEn: text().notNull().default(''),
    summaryZh: text().notNull().default(''),
    summaryEn: text().notNull().default(''),
    link: text(),
    place: text({ enum: enums.SitePlace }),
    topic: text({ enum: enums.HelpTopic }),
    emblem: text({ enum: enums.Emblem }),
    /** The name of the starter that it came from. */
    starter: text(),
    /** Its words follow its starter's, in each release, until the operator changes them. */
    followsStarter: boolean().notNull().default(false),
    /** When it was first published, which is its date unless it has `publishFrom`. */
    releasedAt: instant(),
    /** The row stays, so that its number is not used again and its starter does not come back. */
    isDeleted: boolean().notNull().default(false),
  },
  (table) => [unique('site_contents_number').on(table.platformId, table.kind, table.number)],
);

export type ContentRow = typeof contents.$inferSelect;

export const hiddenPopUps = pgTable(
  'hidden_pop_ups',
  { ...ownerColumns(), number: integer().notNull() },
  (table) => [primaryKey({ columns: [table.actorId, table.platformId, table.number] })],
);

export const sitePictures = pgTable('site_pictures', {
  id: randomId(),
  platformId: platformColumn(),
  webp: binary().notNull(),
  createdAt: createdAt(),
});

export const lawyers = pgTable(
  'lawyers',
  {
    ...publishedColumns(),
    name: text().notNull(),
    firm: text().notNull(),
    city: text().notNull(),
    practiceNo: text(),
    /** The numbers of content of the kind `field`. */
    fids: integer().array().notNull(),
  },
  (table) => [index().on(table.platformId, table.position)],
);

export type LawyerRow = typeof lawyers.$inferSelect;

export const cases = pgTable(
  'lawyer_cases',
  {
    id: randomId(),
    platformId: platformColumn(),
    /** Set if the sender was signed in. */
    accountId: uuid().references(() => accounts.id),
    actorId: uuid().references(() => accounts.id),
    name: text().notNull(),
    phone: text().notNull(),
    email: text(),
    locale: text({ enum: LOCALES }).notNull(),
    /** These two are as the sender saw them. */
    field: json().$type<Text>(),
    lawyerName: text(),
    city: text(),
    description: text().notNull(),
    /** Not the links, which would open the evidence to whoever reads the database. */
    shareIds: uuid().array().notNull(),
    answer: text(),
    answeredAt: instant(),
    createdAt: createdAt(),
    eraseAt: instant().notNull(),
  },
  (table) => [index().on(table.platformId, table.createdAt), index().on(table.accountId)],
);

export type CaseRow = typeof cases.$inferSelect;
