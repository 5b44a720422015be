import { and, asc, eq, sql } from 'drizzle-orm';
import type { Address, AddressInput } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, invalidAt, orNotFound } from '../../http/errors';
import { insertRow } from '../../http/rows';
import { ACCOUNT_ERRORS, ownerOf, personalTo, tidyName, type PersonalData } from '../accounts';
import { findDistrict } from './regions';
import { addresses } from './tables';

const MAX_ADDRESSES = 100;
const NOT_A_DISTRICT = { zh: '请选择到区县。', en: 'Choose a province, a city and a district.' };

type AddressRow = typeof addresses.$inferSelect;

export const ownAddresses = (caller: Caller) => personalTo(addresses, ownerOf(caller));
export const thisAddress = (caller: Caller, id: string) => and(ownAddresses(caller), eq(addresses.id, id));

/** There is always exactly one default: the one chosen last, or else the oldest. */
export const DEFAULT_FIRST = [
  sql`${addresses.preferredAt} desc nulls last`,
  asc(addresses.createdAt),
  asc(addresses.id),
];

export async function describeAddresses(db: Db, caller: Caller, rows: AddressRow[]): Promise<Address[]> {
  const [first] = await db
    .select({ id: addresses.id })
    .from(addresses)
    .where(ownAddresses(caller))
    .orderBy(...DEFAULT_FIRST)
    .limit(1);
  return rows.map(({ id, recipient, phone, regionId, region, street, createdAt }) => ({
    ...{ id, recipient, phone, regionId, region, street },
    isDefault: id === first?.id,
    createdAt: createdAt.toISOString(),
  }));
}

export const findAddress = async (db: Db, caller: Caller, id: string) =>
  (await db.select().from(addresses).where(thisAddress(caller, id)))[0];

export async function getAddress(db: Db, caller: Caller, id: string): Promise<Address> {
  return orNotFound(
    await describeAddresses(db, caller, await db.select().from(addresses).where(thisAddress(caller, id))),
  );
}

function columnsOf({ recipient, phone, regionId, street, isDefault }: AddressInput) {
  const region = findDistrict(regionId)?.fullName;
  if (!region) throw invalidAt('regionId', NOT_A_DISTRICT);
  const preferredAt = isDefault === undefined ? undefined : isDefault ? new Date() : null;
  return { recipient: tidyName(recipient), phone, regionId, region, street: tidyName(street), preferredAt };
}

export async function createAddress(tx: Tx, caller: Caller, input: AddressInput) {
  if ((await tx.$count(addresses, ownAddresses(caller))) >= MAX_ADDRESSES)
    throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_ADDRESSES });
  const { id } = await insertRow(tx, addresses, { ...ownerOf(caller), ...columnsOf(input) });
  return getAddress(tx, caller, id);
}

export async function updateAddress(tx: Tx, caller: Caller, id: string, input: AddressInput) {
  await tx.update(addresses).set(columnsOf(input)).where(thisAddress(caller, id));
  return getAddress(tx, caller, id);
}

export const addressData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'addresses.json': await describeAddresses(
      db,
      caller,
      await db.select().from(addresses).where(ownAddresses(caller)),
    ),
  }),
  deletes: [addresses],
};
