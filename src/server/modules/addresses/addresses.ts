import { asc, eq, sql, and } from 'drizzle-orm';
import type { Address, AddressInput } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { invalidAt, orNotFound, ApiError, HTTP_ERRORS } from '../../http/errors';
import { anyContains, pageOfList, pageOfRows, wholeList } from '../../http/paging';
import { deleteRow, fieldsOf, insertRow } from '../../http/rows';
import type { Uses } from '../../services';
import { ACCOUNT_ERRORS, ownerOf, personalTo, tidyName, type PersonalData } from '../accounts';
import { findDistrict, childrenOf, listProvinces, regionsNamed } from './regions';
import { addresses } from './tables';

const MAX_ADDRESSES = 100;
const MOST_FOUND = 50;
const NOT_A_DISTRICT = { zh: '请选择到区县。', en: 'Choose a province, a city and a district.' };

type AddressRow = typeof addresses.$inferSelect;

const ownAddresses = (caller: Caller) => personalTo(addresses, ownerOf(caller));
const thisAddress = (caller: Caller, id: string) => and(ownAddresses(caller), eq(addresses.id, id));

/** There is always exactly one default: the one chosen last, or else the oldest. */
const DEFAULT_FIRST = [
  sql`${addresses.preferredAt} desc nulls last`,
  asc(addresses.createdAt),
  asc(addresses.id),
];

async function describeAddresses(db: Db, caller: Caller, rows: AddressRow[]): Promise<Address[]> {
  const [first] = await db
    .select({ id: addresses.id })
    .from(addresses)
    .where(ownAddresses(caller))
    .orderBy(...DEFAULT_FIRST)
    .limit(1);
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'recipient', 'phone', 'regionId', 'region', 'street', 'createdAt'),
    isDefault: row.id === first?.id,
  }));
}

export const findAddress = async (db: Db, caller: Caller, id: string) =>
  (await db.select().from(addresses).where(thisAddress(caller, id)))[0];

async function getAddress(db: Db, caller: Caller, id: string): Promise<Address> {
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

async function createAddress(tx: Tx, caller: Caller, input: AddressInput) {
  if ((await tx.$count(addresses, ownAddresses(caller))) >= MAX_ADDRESSES)
    throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_ADDRESSES });
  const { id } = await insertRow(tx, addresses, { ...ownerOf(caller), ...columnsOf(input) });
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

export function addressHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;
  return {
    async listAddresses({ caller, query }) {
      const { recipient, phone, region, street } = addresses;
      const where = and(ownAddresses(caller), anyContains(query.q, recipient, phone, region, street));
      const { rows, total } = await pageOfRows(services, addresses, query, { where, order: DEFAULT_FIRST });
      return { list: await describeAddresses(db, caller, rows), total };
    },
    getAddress: ({ caller, path }) => getAddress(db, caller, path.id),
    createAddress: ({ caller, body, commit }) => commit((tx) => createAddress(tx, caller, body)),
    updateAddress: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        await tx.update(addresses).set(columnsOf(body)).where(thisAddress(caller, path.id));
        return getAddress(tx, caller, path.id);
      }),
    deleteAddress: ({ caller, path, commit }) =>
      commit((tx) => deleteRow(tx, addresses, thisAddress(caller, path.id))),

    listProvinces: () => wholeList(listProvinces()),
    listRegions({ path }) {
      const children = childrenOf(path.id);
      if (!children) throw new ApiError(HTTP_ERRORS.notFound);
      return wholeList(children);
    },
    findRegions: ({ path }) => pageOfList(regionsNamed(path.name.trim()), { limit: MOST_FOUND, offset: 0 }),
  } satisfies Partial<Handlers>;
}
