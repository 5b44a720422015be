import { and } from 'drizzle-orm';
import type { Handlers } from '../../http/call';
import { ApiError, HTTP_ERRORS } from '../../http/errors';
import { anyContains, pageOfList, pageOfRows, wholeList } from '../../http/paging';
import { deleteRow } from '../../http/rows';
import type { Uses } from '../../services';
import {
  createAddress,
  DEFAULT_FIRST,
  describeAddresses,
  getAddress,
  ownAddresses,
  thisAddress,
  updateAddress,
} from './addresses';
import { childrenOf, listProvinces, regionsNamed } from './regions';
import { addresses } from './tables';

const MOST_FOUND = 50;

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
      commit((tx) => updateAddress(tx, caller, path.id, body)),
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
