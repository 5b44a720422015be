import { bigint, customType, timestamp, uuid } from 'drizzle-orm/pg-core';

export const randomId = () => uuid().primaryKey().defaultRandom();

export const instant = (name = '') => timestamp(name, { withTimezone: true, precision: 3 });

export const createdAt = () =>
  instant()
    .notNull()
    .$defaultFn(() => new Date());

export const bigCount = () => bigint({ mode: 'number' });

export const serialId = () => bigCount().primaryKey().generatedAlwaysAsIdentity();

export const binary = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

export const updatedAt = () =>
  instant()
    .notNull()
    .defaultNow()
    .$onUpdate(() => new Date());
